import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { shiftDays } from '../../../domain/facts/shift-days.ts';
import { shiftPlan } from '../../../domain/planning/campaign-plan.ts';
import { addDays, daysBetween } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import {
  dissolveCampaign,
  ofCampaign,
  pauseCampaign,
  shiftCampaignPosts,
  shiftedIntoPast,
} from '../posts/campaign-posts.ts';
import { updateStaleHolds } from '../posts/facts/update-stale-holds.ts';
import { readPostTime } from '../posts/post-time.ts';
import { shiftSaleInPosts } from '../rewording/shift-sale.ts';
import { deleteRuns } from '../runs/control.ts';
import { topicsOf, touchRun } from '../runs/rows.ts';
import { shiftRun } from '../runs/shift-run.ts';
import { runs } from '../runs/tables.ts';
import type { Services } from '../services.ts';
import { saleDaysOf } from './sale-days.ts';
import { campaigns, type Campaign } from './tables.ts';
import { withCampaign } from './with-campaign.ts';

const itsRuns = ({ id, workspaceId }: Campaign) =>
  and(eq(runs.workspaceId, workspaceId), eq(runs.campaignId, id));

type Shift = Received<'POST /api/campaigns/:id/shift', 'body'>;

export function setCampaignPaused(outer: Services, actor: Actor, id: string, paused: boolean): Promise<void> {
  return withCampaign(outer, actor, id, (services, campaign) => pauseCampaign(services, campaign, paused));
}

/** Returns how many posts are held, because what they say is untrue on their new days. */
export function shiftCampaign(outer: Services, actor: Actor, id: string, shift: Shift): Promise<number> {
  return withCampaign(outer, actor, id, async (services, campaign) => {
    await moveDays(services, actor, campaign, shift);
    return (await updateStaleHolds(services, actor.workspace, ofCampaign(services.db, campaign))).size;
  });
}

/** It takes the new first day, not a number of days, so that a repeated call moves nothing twice. */
async function moveDays(
  services: Services,
  actor: Actor,
  campaign: Campaign,
  { firstDay, moveSale }: Shift,
): Promise<void> {
  const { db, clock } = services;
  const { workspace } = actor;
  const { timeZone } = workspace;
  const { outline, plan } = campaign;
  const days = daysBetween(outline.firstDay, firstDay);
  if (days === 0) return;
  const lastDay = addDays(outline.lastDay, days);
  if (days < 0 && firstDay < dateIn(clock(), timeZone)) throw shiftedIntoPast();
  readPostTime(`${lastDay}T23:59`, timeZone, clock());

  const [found] = await db.select({ id: runs.id }).from(runs).where(itsRuns(campaign));
  const run = found && (await touchRun(services, workspace.id, found.id));
  const today = dateIn(clock(), timeZone);
  const named = moveSale && saleDaysOf(campaign, run, run ? await topicsOf(db, run) : [], today);
  const sale = named ? { ...named, days } : undefined;
  if (run) await shiftRun(services, workspace, run, { days, sale });
  if (sale) await shiftSaleInPosts(services, actor, campaign.id, sale);
  await shiftCampaignPosts(services, campaign, { days, timeZone });

  const saidOn = run?.brief.day ?? today;
  const instruction = sale ? shiftDays(outline.instruction, sale, saidOn, saidOn) : outline.instruction;
  await db
    .update(campaigns)
    .set({ outline: { ...outline, instruction, firstDay, lastDay }, plan: shiftPlan(plan, days) })
    .where(eq(campaigns.id, campaign.id));
}

export function deleteCampaign(outer: Services, actor: Actor, id: string): Promise<void> {
  return withCampaign(outer, actor, id, async (services, campaign) => {
    await deleteRuns(services, itsRuns(campaign));
    await dissolveCampaign(services, actor, campaign);
    await services.db.delete(campaigns).where(eq(campaigns.id, campaign.id));
  });
}
