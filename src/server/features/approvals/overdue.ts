import { and, eq, gt, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { recordEvent } from '../events/record-event.ts';
import { hasScheduledDelivery } from '../posts/post-views.ts';
import { awaitsApproval, postHistory, posts } from '../posts/tables.ts';
import { markMissed } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspaces } from '../workspaces/lock-workspace.ts';

const BATCH = 500;

/** "Post now" is late the moment that it is pressed, so its approvers get an hour first. */
function wasJustAskedForNow(now: Date): SQL {
  const since = sql`greatest(${posts.scheduledAt} - interval '1 minute', ${after(now, -HOUR)})`;
  const asked = and(
    eq(postHistory.postId, posts.id),
    inArray(postHistory.kind, ['edited', 'scheduled', 'asked', 'shared']),
    gt(postHistory.createdAt, since),
  );
  return sql`(${posts.createdAt} > ${since} or exists (select from ${postHistory} where ${asked}))`;
}

/** Records one event for each time that a post misses, from which its author and the approvers are told. */
export function tellOfOverduePosts(outer: Services): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const isUntold = sql`${posts.missedAt} is distinct from ${posts.scheduledAt}`;
    const isOverdue = and(
      awaitsApproval(posts),
      lt(posts.scheduledAt, clock()),
      isUntold,
      not(wasJustAskedForNow(clock())),
      hasScheduledDelivery,
    );
    const theirs = db.select({ id: posts.workspaceId }).from(posts).where(isOverdue).limit(BATCH);
    const overdue = db
      .select({ id: posts.id })
      .from(posts)
      .where(and(isOverdue, inArray(posts.workspaceId, await lockWorkspaces(db, theirs))))
      .limit(BATCH);
    const missed = await markMissed(db, overdue);

    const byAuthor = groupBy(missed, ({ workspaceId, authorId }) => `${workspaceId} ${authorId}`);
    for (const group of byAuthor.values()) {
      const [first] = group;
      if (!first) continue;
      const data = { postIds: idsOf(group), authorId: first.authorId };
      await recordEvent(services, first.workspaceId, { type: 'approval.missed', data });
    }
  });
}
