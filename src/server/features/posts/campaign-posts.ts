import {
  and,
  arrayContains,
  eq,
  inArray,
  isNull,
  ne,
  not,
  or,
  sql,
  type Column,
  type SQL,
} from 'drizzle-orm';
import { UNSENT_STATES } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { staleBefore } from './decide-holds.ts';
import { cancelDeliveries } from './deliveries/cancel.ts';
import { liftHold } from './deliveries/holds.ts';
import { campaignPauses, deliveries, posts } from './tables.ts';

// What a campaign does to its posts as a whole. Each runs in the caller's transaction, with the workspace locked.

interface Campaign {
  id: string;
  workspaceId: string;
}

const isUnsent = inArray(deliveries.state, UNSENT_STATES);
const isHeld = arrayContains(deliveries.holds, ['campaign']);

export function ofCampaign(db: Db, { id, workspaceId }: Campaign, only?: SQL): SQL {
  const ours = and(eq(posts.workspaceId, workspaceId), eq(posts.campaignId, id), only);
  return inArray(deliveries.postId, db.select({ id: posts.id }).from(posts).where(ours));
}

/** The same time on the zone's clocks, this many days on. */
export const daysLater = (time: Column, days: number, timeZone: string) =>
  sql`(((${time} at time zone ${timeZone}) + make_interval(days => ${days})) at time zone ${timeZone})`;

/** Drafts and failed posts are held too, so that scheduling one does not slip past the pause. */
async function hold(db: Db, which: SQL): Promise<void> {
  await db
    .update(deliveries)
    .set({ holds: sql`array_append(${deliveries.holds}, 'campaign')`, dueAt: null })
    .where(and(which, isUnsent, not(isHeld)));
}

export async function holdIfCampaignPaused(db: Db, campaignId: string, postId: string): Promise<void> {
  if ((await db.$count(campaignPauses, eq(campaignPauses.campaignId, campaignId))) > 0)
    await hold(db, eq(deliveries.postId, postId));
}

export async function pauseCampaign(services: Services, campaign: Campaign, paused: boolean): Promise<void> {
  const { db } = services;
  const { id: campaignId, workspaceId } = campaign;
  const ours = ofCampaign(db, campaign);
  if (paused) {
    await db.insert(campaignPauses).values({ campaignId, workspaceId }).onConflictDoNothing();
    return hold(db, ours);
  }
  await db.delete(campaignPauses).where(eq(campaignPauses.campaignId, campaignId));
  await liftHold(services, ours, 'campaign');
  await db
    .update(deliveries)
    .set({ holds: sql`array_remove(${deliveries.holds}, 'campaign')` })
    .where(and(ours, isHeld));
}

/** Moves what is drafted or scheduled, except an occasion's greeting and what may be on its way. */
export async function shiftCampaignPosts(
  services: Services,
  campaign: Campaign,
  { days, timeZone }: { days: number; timeZone: string },
): Promise<void> {
  const { db, clock } = services;
  const time = daysLater(deliveries.scheduledAt, days, timeZone);
  const isFresh = sql`${time} >= ${staleBefore(services).toISOString()}::timestamptz`;
  const holds = sql`case when ${isFresh} then array_remove(${deliveries.holds}, 'late') else ${deliveries.holds} end`;
  const moved = await db
    .update(deliveries)
    .set({
      scheduledAt: time,
      holds,
      dueAt: sql`case when ${deliveries.state} = 'scheduled' and ${holds} = '{}' then ${time} end`,
    })
    .where(
      and(
        ofCampaign(db, campaign, or(isNull(posts.angle), ne(posts.angle, 'holiday'))),
        inArray(deliveries.state, ['draft', 'scheduled']),
        isNull(deliveries.intentAt),
      ),
    )
    .returning({ postId: deliveries.postId, time: deliveries.scheduledAt });
  if (days < 0 && moved.some((delivery) => delivery.time < clock())) throw shiftedIntoPast();
  await db
    .update(posts)
    .set({ scheduledAt: daysLater(posts.scheduledAt, days, timeZone), version: sql`${posts.version} + 1` })
    .where(inArray(posts.id, [...new Set(moved.map(({ postId }) => postId))]));
}

export const shiftedIntoPast = () =>
  badInput('past_time', 'That would put some of its posts in the past. Pick a later day.');

/** Cancels what is unsent, and leaves every post in the Scheduler as one of no campaign. */
export async function dissolveCampaign(services: Services, campaign: Campaign): Promise<void> {
  const { db } = services;
  await cancelDeliveries(db, and(ofCampaign(db, campaign), isUnsent));
  await pauseCampaign(services, campaign, false);
  await db
    .update(posts)
    .set({ campaignId: null })
    .where(and(eq(posts.workspaceId, campaign.workspaceId), eq(posts.campaignId, campaign.id)));
}
