import { and, count, eq, inArray } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { Approval } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import { lastVerdicts } from '../posts/history.ts';
import { inApprovalQueue } from '../posts/in-approval-queue.ts';
import { toPostViews } from '../posts/post-views.ts';
import { postHistory, posts } from '../posts/tables.ts';

type Route = 'GET /api/approvals';

/** Gives a way to read the size of each tab of Approvals in each of these workspaces. */
export async function countQueues(db: Db, workspaceIds: string[]) {
  const tally = await db
    .select({ id: posts.workspaceId, approval: posts.approval, posts: count() })
    .from(posts)
    .where(and(inArray(posts.workspaceId, workspaceIds), inApprovalQueue))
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
  const isListed = and(eq(posts.workspaceId, workspaceId), inApprovalQueue);
  const counts = (await countQueues(db, [workspaceId]))(workspaceId);

  const rows = await db
    .select({
      post: posts,
      author: users.fullName,
      comments: db.$count(
        postHistory,
        and(eq(postHistory.postId, posts.id), eq(postHistory.kind, 'comment')),
      ),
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
