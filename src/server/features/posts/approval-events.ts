import { and, eq, inArray } from 'drizzle-orm';
import { idsOf } from '../../infra/db/rows.ts';
import type { Actor } from '../access/actor.ts';
import type { ApprovalAskedEvent, Person } from '../events/event-types.ts';
import { recordEvent } from '../events/record-event.ts';
import type { Services } from '../services.ts';
import { inApprovalQueue } from './in-approval-queue.ts';
import { posts } from './tables.ts';

export const waitsForVerdict = and(eq(posts.approval, 'pending'), inApprovalQueue);

export const personOf = ({ userId, role, via }: Actor): Person => ({
  userId,
  role,
  reviewer: via.kind === 'review-link' ? via.reviewer : null,
});

/** Records which of these posts now wait for a verdict. Call it once their deliveries are written. */
export async function recordApprovalAsked(
  services: Services,
  actor: Actor,
  postIds: string[],
  of: ApprovalAskedEvent['data']['of'] = 'team',
): Promise<void> {
  const waiting = await services.db
    .select({ id: posts.id })
    .from(posts)
    .where(and(inArray(posts.id, postIds), waitsForVerdict));
  if (waiting.length === 0) return;
  const data = { postIds: idsOf(waiting), by: personOf(actor), of };
  await recordEvent(services, actor.workspace.id, { type: 'approval.asked', data });
}

export function recordApprovalWithdrawn(
  services: Services,
  actor: Actor,
  postIds: string[],
  altTextOf: string | null = null,
) {
  const data = { postIds, by: personOf(actor), altTextOf };
  return recordEvent(services, actor.workspace.id, { type: 'approval.withdrawn', data });
}
