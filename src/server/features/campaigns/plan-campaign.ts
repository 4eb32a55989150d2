import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { CampaignOutline } from '../../../contract/campaigns.ts';
import { layOutPlan } from '../../../domain/planning/campaign-plan.ts';
import {
  inTimeOrder,
  MAX_CAMPAIGN_DAYS,
  MAX_CAMPAIGNS,
  type PlanStep,
} from '../../../domain/planning/campaigns.ts';
import { daysBetween } from '../../../domain/time/dates.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { dateIn, toWallClock } from '../../../domain/time/wall-clock.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { bestHoursOf } from '../analytics/advice/history.ts';
import { requireFeature } from '../billing/limits.ts';
import { requireChannels } from '../channels/channels.ts';
import { readPostTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { readSaleDays } from './sale-days.ts';
import { campaigns, type Campaign } from './tables.ts';
import { viewCampaign } from './views.ts';
import { withCampaign } from './with-campaign.ts';

export async function createCampaign(
  services: Services,
  workspace: Workspace,
  outline: CampaignOutline,
): Promise<string> {
  const { db, clock } = services;
  await requireFeature(services, workspace.id, 'campaigns');
  await checkOutline(services, workspace, outline);
  if ((await db.$count(campaigns, eq(campaigns.workspaceId, workspace.id))) >= MAX_CAMPAIGNS)
    throw conflict('too_many_campaigns', `A workspace keeps ${MAX_CAMPAIGNS} campaigns. Delete an old one.`);
  const row = { workspaceId: workspace.id, outline, plan: await planFromNow(services, workspace, outline) };
  const added = await db
    .insert(campaigns)
    .values({ ...row, createdAt: clock() })
    .returning({ id: campaigns.id });
  return onlyRow(added).id;
}

export function changeOutline(
  outer: Services,
  actor: Actor,
  id: string,
  outline: CampaignOutline,
): Promise<void> {
  const { workspace } = actor;
  return withCampaign(outer, actor, id, async (services, campaign) => {
    await requireUnwritten(services, workspace, campaign);
    await checkOutline(services, workspace, outline);
    const today = dateIn(services.clock(), workspace.timeZone);
    const shapeToday = (one: CampaignOutline) => [shapeOf(one), readSaleDays(one, today)];
    const keepsPlan = isDeepStrictEqual(shapeToday(outline), shapeToday(campaign.outline));
    const plan = keepsPlan ? campaign.plan : await planFromNow(services, workspace, outline);
    await services.db.update(campaigns).set({ outline, plan }).where(eq(campaigns.id, campaign.id));
  });
}

/** The campaign's days stretch to hold a step that lies outside them. */
export function changePlan(outer: Services, actor: Actor, id: string, steps: PlanStep[]): Promise<void> {
  const { workspace } = actor;
  return withCampaign(outer, actor, id, async (services, campaign) => {
    await requireUnwritten(services, workspace, campaign);
    const plan = inTimeOrder(steps);
    const outline = { ...campaign.outline };
    for (const { localTime } of plan.filter(({ occasion }) => !occasion)) {
      const day = localTime.slice(0, 10);
      if (day < outline.firstDay) outline.firstDay = day;
      if (day > outline.lastDay) outline.lastDay = day;
    }
    checkLength(outline);
    await services.db.update(campaigns).set({ outline, plan }).where(eq(campaigns.id, campaign.id));
  });
}

export async function requireUnwritten(services: Services, workspace: Workspace, { id }: Campaign) {
  await requireFeature(services, workspace.id, 'campaigns');
  if ((await viewCampaign(services, workspace, id)).status !== 'planning')
    throw conflict('already_written', "This campaign's posts are written. Change the posts themselves.");
}

const shapeOf = ({ goal, firstDay, lastDay, platforms, postsPerWeek, occasions }: CampaignOutline) => [
  [goal, firstDay, lastDay, postsPerWeek],
  platforms.toSorted(),
  occasions.toSorted(),
];

/** Today's steps that have passed or are too soon to review are merged into one, on the hour after next. */
async function planFromNow(
  services: Services,
  workspace: Workspace,
  outline: CampaignOutline,
): Promise<PlanStep[]> {
  const [{ clock }, { timeZone }] = [services, workspace];
  if (outline.firstDay < dateIn(clock(), timeZone))
    throw badInput('past_time', 'The first day has passed. Pick today or a later one.');
  readPostTime(`${outline.lastDay}T23:59`, timeZone, clock());
  const soonest = `${toWallClock(after(clock(), 2 * HOUR), timeZone).slice(0, 13)}:00`;
  const sale = readSaleDays(outline, dateIn(clock(), timeZone));
  const plan = layOutPlan(outline, await bestHoursOf(services, workspace), sale);
  const first = plan.find(({ occasion }) => !occasion);
  return plan
    .filter((step) => step.localTime > soonest || step === first || step.occasion)
    .map((step) => (step.localTime < soonest ? { ...step, localTime: soonest } : step));
}

async function checkOutline({ db }: Services, { id }: Workspace, outline: CampaignOutline): Promise<void> {
  await requireChannels(db, id, outline.channelIds);
  checkLength(outline);
}

function checkLength({ firstDay, lastDay }: CampaignOutline): void {
  const days = daysBetween(firstDay, lastDay) + 1;
  if (days < 1) throw badInput('bad_dates', 'The last day comes before the first.');
  if (days > MAX_CAMPAIGN_DAYS)
    throw badInput('bad_dates', `That is ${days} days, and a campaign lasts at most ${MAX_CAMPAIGN_DAYS}.`);
}
