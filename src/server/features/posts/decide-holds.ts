import { eq, inArray } from 'drizzle-orm';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { HOLDS, type Hold } from '../../../domain/posts/delivery.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockChannels, type Channel } from '../channels/channels.ts';
import type { Services } from '../services.ts';
import { deliveries, pauses, posts } from './tables.ts';

/** What decides one post's holds. */
export type Situation = Awaited<ReturnType<typeof lockSituation>> & { unapproved: boolean };

/** A post that was due before this moment is too stale to send without its owner's word. */
export function staleBefore({ config, clock }: Services): Date {
  return after(clock(), -config.LATE_HOLD_HOURS * HOUR);
}

export async function isPaused(db: Db, workspaceId: string): Promise<boolean> {
  return (await db.$count(pauses, eq(pauses.workspaceId, workspaceId))) > 0;
}

/** What decides a workspace's holds. It stays true until the transaction ends, since the workspace is locked. */
export async function lockSituation(services: Services, workspaceId: string) {
  const channels = await lockChannels(services.db, workspaceId);
  return {
    ...channels,
    paused: await isPaused(services.db, workspaceId),
    staleBefore: staleBefore(services),
  };
}

/** The same, with the approval of this delivery's post, which also stays as it is read. */
export async function lockSituationOf(
  services: Services,
  workspaceId: string,
  deliveryId: string,
): Promise<Situation> {
  const { db } = services;
  const situation = await lockSituation(services, workspaceId);
  const itsPost = db.select({ id: deliveries.postId }).from(deliveries).where(eq(deliveries.id, deliveryId));
  const [post] = await db.select({ approval: posts.approval }).from(posts).where(inArray(posts.id, itsPost));
  return { ...situation, unapproved: isUnapproved(post?.approval ?? null) };
}

/** The one place that decides which holds a delivery has when it is given a time. */
export function decideHolds(
  situation: Pick<Situation, 'paused' | 'staleBefore' | 'unapproved'>,
  channel: Channel,
  scheduledAt: Date,
  earlier: readonly Hold[],
): Hold[] {
  const applies: Record<Hold, boolean> = {
    approval: situation.unapproved,
    plan: channel.heldByPlan,
    // Decided at the moment of sending, so an edit or a new time gets a fresh try.
    cost: false,
    reconnect: channel.status !== 'active',
    paused: situation.paused,
    campaign: earlier.includes('campaign'),
    // `checkAgain` decides it, once the delivery has its words and its time.
    stale: earlier.includes('stale'),
    late: scheduledAt < situation.staleBefore,
  };
  return HOLDS.filter((hold) => applies[hold]);
}
