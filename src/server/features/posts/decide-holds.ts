import { eq, inArray } from 'drizzle-orm';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { HOLDS, type Hold } from '../../../domain/posts/delivery.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockChannels, type Channel } from '../channels/channels.ts';
import type { Services } from '../services.ts';
import { deliveries, pauses, posts } from './tables.ts';

/** The workspace's channels, its pause and the post's approval: all that decides the post's holds. */
export type HoldConditions = Awaited<ReturnType<typeof lockHoldConditions>> & { unapproved: boolean };

/** A post that was due before this moment is too late to send until someone gives it a new time. */
export function lateBefore({ config, clock }: Services): Date {
  return after(clock(), -config.LATE_HOLD_HOURS * HOUR);
}

export async function isPaused(db: Db, workspaceId: string): Promise<boolean> {
  return (await db.$count(pauses, eq(pauses.workspaceId, workspaceId))) > 0;
}

/** What decides a workspace's holds. It stays true until the transaction ends, since the workspace is locked. */
export async function lockHoldConditions(services: Services, workspaceId: string) {
  const channels = await lockChannels(services.db, workspaceId);
  return {
    ...channels,
    paused: await isPaused(services.db, workspaceId),
    lateBefore: lateBefore(services),
  };
}

/** The same, with the approval of this delivery's post, which also stays as it is read. */
export async function lockHoldConditionsOf(
  services: Services,
  workspaceId: string,
  deliveryId: string,
): Promise<HoldConditions> {
  const { db } = services;
  const conditions = await lockHoldConditions(services, workspaceId);
  const itsPost = db.select({ id: deliveries.postId }).from(deliveries).where(eq(deliveries.id, deliveryId));
  const [post] = await db.select({ approval: posts.approval }).from(posts).where(inArray(posts.id, itsPost));
  return { ...conditions, unapproved: isUnapproved(post?.approval ?? null) };
}

/** The one place that decides which holds a delivery has when it is given a time. */
export function decideHolds(
  conditions: Pick<HoldConditions, 'paused' | 'lateBefore' | 'unapproved'>,
  channel: Channel,
  scheduledAt: Date,
  earlier: readonly Hold[],
): Hold[] {
  const applies: Record<Hold, boolean> = {
    approval: conditions.unapproved,
    plan: channel.heldByPlan,
    // Decided at the moment of sending, so an edit or a new time gets a fresh try.
    cost: false,
    reconnect: channel.status !== 'active',
    paused: conditions.paused,
    campaign: earlier.includes('campaign'),
    // `updateStaleHolds` decides it, once the delivery has its words and its time.
    stale: earlier.includes('stale'),
    late: scheduledAt < conditions.lateBefore,
  };
  return HOLDS.filter((hold) => applies[hold]);
}
