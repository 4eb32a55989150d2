import { and, eq, inArray, isNotNull, notExists, sql } from 'drizzle-orm';
import { shiftPlan } from '../../../domain/campaign-plan.ts';
import { addDays, daysBetween } from '../../../domain/dates.ts';
import { dateIn } from '../../../domain/wall-clock.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { daysLater, dissolveCampaign, shiftCampaignPosts, shiftedIntoPast } from '../posts/campaign-posts.ts';
import { readPostTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import { generatedPosts, ideas, runs } from '../runs/tables.ts';
import { campaigns, type Campaign } from './tables.ts';

const itsRuns = ({ id, workspaceId }: Campaign) =>
  and(eq(runs.workspaceId, workspaceId), eq(runs.campaignId, id));

/** It takes the new first day, not a number of days, so that a repeated call moves nothing twice. */
export async function shiftCampaign(
  services: Services,
  { timeZone }: Workspace,
  campaign: Campaign,
  firstDay: string,
): Promise<void> {
  const { db, clock } = services;
  const { outline, plan } = campaign;
  const days = daysBetween(outline.firstDay, firstDay);
  if (days === 0) return;
  const lastDay = addDays(outline.lastDay, days);
  if (days < 0 && firstDay < dateIn(clock(), timeZone)) throw shiftedIntoPast();
  readPostTime(`${lastDay}T23:59`, timeZone, clock());

  const locked = await db.update(runs).set({ touchedAt: clock() }).where(itsRuns(campaign)).returning();
  await db
    .update(generatedPosts)
    .set({
      suggestedAt: daysLater(generatedPosts.suggestedAt, days, timeZone),
      scheduledAt: daysLater(generatedPosts.scheduledAt, days, timeZone),
      problem: sql`case when ${generatedPosts.state} = 'failed' then ${generatedPosts.problem} end`,
    })
    .where(
      and(
        inArray(
          generatedPosts.runId,
          locked.map(({ id }) => id),
        ),
        notExists(
          db
            .select()
            .from(ideas)
            .where(and(eq(ideas.id, generatedPosts.ideaId), isNotNull(ideas.occasion))),
        ),
      ),
    );
  await shiftCampaignPosts(services, campaign, { days, timeZone });
  await db
    .update(campaigns)
    .set({ outline: { ...outline, firstDay, lastDay }, plan: shiftPlan(plan, days) })
    .where(eq(campaigns.id, campaign.id));
}

export async function deleteCampaign(services: Services, campaign: Campaign): Promise<void> {
  await services.db.delete(runs).where(itsRuns(campaign));
  await dissolveCampaign(services, campaign);
  await services.db.delete(campaigns).where(eq(campaigns.id, campaign.id));
}
