import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { hasDelivery, hasScheduledDelivery } from './post-views.ts';
import { awaitsApproval, deliveries, postHistory, posts } from './tables.ts';

const wasSentForReview = sql`exists (select from ${postHistory} where ${and(
  eq(postHistory.postId, posts.id),
  inArray(postHistory.kind, ['shared', 'asked', 'approved', 'changes']),
)})`;
const needsTime = or(
  hasDelivery(eq(deliveries.state, 'draft')),
  and(awaitsApproval(posts), hasDelivery(eq(deliveries.state, 'failed'))),
);

/** The posts that the Approvals page lists and counts. A draft is among them only once its review has been asked for. */
export const inApprovalQueue = and(
  isNotNull(posts.approval),
  or(hasScheduledDelivery, and(needsTime, wasSentForReview)),
);

export async function isInApprovalQueue(db: Db, postId: string): Promise<boolean> {
  return (await db.$count(posts, and(eq(posts.id, postId), inApprovalQueue))) > 0;
}
