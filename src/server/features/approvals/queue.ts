import { and, count, eq, inArray, isNull } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { Approval } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import { holdForApproval } from '../posts/approval-gate.ts';
import { approvalRules, postEvents } from '../posts/approval/tables.ts';
import { lastVerdicts } from '../posts/history.ts';
import { inQueue } from '../posts/in-approval-queue.ts';
import { hasDelivery, toPostViews } from '../posts/post-views.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';

type Route = 'GET /api/approvals';

// Each of these can still go out without being given a new time.
const UNDER_WAY = ['scheduled', 'sending', 'processing', 'unconfirmed', 'reminded'] as const;

/** Gives a way to read the size of each tab of Approvals in each of these workspaces. */
export async function countQueues(db: Db, workspaceIds: string[]) {
  const tally = await db
    .select({ id: posts.workspaceId, approval: posts.approval, posts: count() })
    .from(posts)
    .where(and(inArray(posts.workspaceId, workspaceIds), inQueue))
    .groupBy(posts.workspaceId, posts.approval);
  return (workspaceId: string): Record<Approval, number> => {
    const those = (wanted: Approval) =>
      tally.find(({ id, approval }) => id === workspaceId && approval === wanted)?.posts ?? 0;
    return { pending: those('pending'), changes: those('changes'), approved: those('approved') };
  };
}

export async function listQueue(
  db: Db,
  workspaceId: string,
  { show, limit, offset }: Received<Route, 'query'>,
): Promise<Received<Route, 'output'>> {
  const isListed = and(eq(posts.workspaceId, workspaceId), inQueue);
  const counts = (await countQueues(db, [workspaceId]))(workspaceId);

  const rows = await db
    .select({
      post: posts,
      author: users.fullName,
      comments: db.$count(postEvents, and(eq(postEvents.postId, posts.id), eq(postEvents.kind, 'comment'))),
    })
    .from(posts)
    .leftJoin(users, eq(users.id, posts.authorId))
    .where(and(isListed, eq(posts.approval, show)))
    .orderBy(posts.scheduledAt, posts.id)
    .limit(limit)
    .offset(offset);
  const listed = rows.map(({ post }) => post);
  const verdicts = await lastVerdicts(db, show === 'pending' ? [] : listed.map(({ id }) => id));
  return {
    counts,
    posts: (await toPostViews(db, listed)).map((view, index) => ({
      ...view,
      author: rows[index]?.author ?? null,
      comments: rows[index]?.comments ?? 0,
      verdict: verdicts.get(view.id) ?? null,
    })),
  };
}

/** Turning it on holds what is already on its way. Drafts and failed posts meet the rule when they get a time. */
export function requireApproval(outer: Services, workspaceId: string, required: boolean): Promise<void> {
  return inTransaction(outer, async ({ db }) => {
    await lockWorkspace(db, workspaceId);
    if (!required) {
      await db.delete(approvalRules).where(eq(approvalRules.workspaceId, workspaceId));
      return;
    }
    await db.insert(approvalRules).values({ workspaceId }).onConflictDoNothing();
    const ours = eq(posts.workspaceId, workspaceId);
    await db
      .update(posts)
      .set({ approval: 'pending' })
      .where(and(ours, isNull(posts.approval), hasDelivery(inArray(deliveries.state, UNDER_WAY))));
    const pending = db
      .select({ id: posts.id })
      .from(posts)
      .where(and(ours, eq(posts.approval, 'pending')));
    await holdForApproval(db, inArray(deliveries.postId, pending));
  });
}
