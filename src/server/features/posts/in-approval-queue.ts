import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { hasDelivery, hasScheduledDelivery } from './post-views.ts';
import { awaitsApproval, deliveries, postEvents, posts } from './tables.ts';

const wasPutUp = sql`exists (select from ${postEvents} where ${and(
  eq(postEvents.postId, posts.id),
  inArray(postEvents.kind, ['shared', 'asked', 'approved', 'changes']),
)})`;
const needsTime = or(
  hasDelivery(eq(deliveries.state, 'draft')),
  and(awaitsApproval(posts), hasDelivery(eq(deliveries.state, 'failed'))),
);

/** The posts that Approvals lists, and so that every count of it counts. One with no time must have been put up for review. */
export const inQueue = and(isNotNull(posts.approval), or(hasScheduledDelivery, and(needsTime, wasPutUp)));

export async function isInQueue(db: Db, postId: string): Promise<boolean> {
  return (await db.$count(posts, and(eq(posts.id, postId), inQueue))) > 0;
}
