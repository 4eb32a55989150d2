import { and, eq, inArray, isNull, lt, ne, or, sql, type Column, type SQL } from 'drizzle-orm';
import { UNSENT_STATES } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { cancelDeliveries } from './deliveries/cancel.ts';
import { holdForCampaign, liftCampaignHold } from './deliveries/holds.ts';
import { shiftDeliveries } from './deliveries/schedule.ts';
import { campaignPauses, deliveries, posts } from './tables.ts';

// What a campaign does to its posts as a whole. Each runs in the caller's transaction, with the workspace locked.

interface Campaign {
  id: string;
  workspaceId: string;
}

export function ofCampaign(db: Db, { id, workspaceId }: Campaign, only?: SQL): SQL {
  const ours = and(eq(posts.workspaceId, workspaceId), eq(posts.campaignId, id), only);
  return inArray(deliveries.postId, db.select({ id: posts.id }).from(posts).where(ours));
}

/** The same time on the zone's clocks, this many days on. */
export const daysLater = (time: Column, days: number, timeZone: string) =>
  sql`(((${time} at time zone ${timeZone}) + make_interval(days => ${days})) at time zone ${timeZone})`;

export async function holdIfCampaignPaused(
  services: Services,
  campaignId: string,
  postId: string,
): Promise<void> {
  if ((await services.db.$count(campaignPauses, eq(campaignPauses.campaignId, campaignId))) > 0)
    await holdForCampaign(services, eq(deliveries.postId, postId));
}

export async function pauseCampaign(services: Services, campaign: Campaign, paused: boolean): Promise<void> {
  const { db } = services;
  const { id: campaignId, workspaceId } = campaign;
  const ours = ofCampaign(db, campaign);
  if (paused) {
    await db.insert(campaignPauses).values({ campaignId, workspaceId }).onConflictDoNothing();
    return holdForCampaign(services, ours);
  }
  await db.delete(campaignPauses).where(eq(campaignPauses.campaignId, campaignId));
  await liftCampaignHold(services, ours);
}

/** Moves what is drafted or scheduled, except an occasion's greeting and what may be on its way. */
export async function shiftCampaignPosts(
  services: Services,
  campaign: Campaign,
  { days, timeZone }: { days: number; timeZone: string },
): Promise<void> {
  const { db, clock } = services;
  const ours = ofCampaign(db, campaign, or(isNull(posts.angle), ne(posts.angle, 'holiday')));
  const moved = await shiftDeliveries(services, ours, daysLater(deliveries.scheduledAt, days, timeZone));
  const isPast = and(inArray(deliveries.id, idsOf(moved)), lt(deliveries.scheduledAt, clock()));
  if (days < 0 && (await db.$count(deliveries, isPast)) > 0) throw shiftedIntoPast();
  await db
    .update(posts)
    .set({ scheduledAt: daysLater(posts.scheduledAt, days, timeZone), version: sql`${posts.version} + 1` })
    .where(inArray(posts.id, [...new Set(moved.map(({ postId }) => postId))]));
}

export const shiftedIntoPast = () =>
  badInput('past_time', 'That would put some of its posts in the past. Pick a later day.');

/** Cancels what is unsent, and leaves every post in the Scheduler as one of no campaign. */
export async function dissolveCampaign(services: Services, actor: Actor, campaign: Campaign): Promise<void> {
  const { db } = services;
  await cancelDeliveries(
    services,
    actor,
    and(ofCampaign(db, campaign), inArray(deliveries.state, UNSENT_STATES)),
  );
  await pauseCampaign(services, campaign, false);
  await db
    .update(posts)
    .set({ campaignId: null })
    .where(and(eq(posts.workspaceId, campaign.workspaceId), eq(posts.campaignId, campaign.id)));
}
