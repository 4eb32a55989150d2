import { and, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { RepeatView } from '../../../contract/again.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { repeatOf } from './set-repeat.ts';
import { repeats, showings } from './tables.ts';

const SHOWN_LENGTH = 200;

/** The rule that repeats a post, or the post that it is a copy of. */
export async function viewRepeatOf(services: Services, workspace: Workspace, postId: string) {
  const repeat = await repeatOf(services.db, workspace.id, postId);
  return repeat && (await viewRepeats(services, workspace, eq(repeats.postId, repeat.postId)))[0];
}

/** The newest first. */
export async function viewRepeats(
  { db, clock }: Services,
  workspace: Workspace,
  which?: SQL,
): Promise<RepeatView[]> {
  const rows = await db
    .select({ repeat: repeats, text: sql<string>`left(${posts.text}, ${SHOWN_LENGTH})` })
    .from(repeats)
    .innerJoin(posts, eq(posts.id, repeats.postId))
    .where(and(eq(repeats.workspaceId, workspace.id), which))
    .orderBy(desc(repeats.createdAt), repeats.id);
  if (rows.length === 0) return [];
  const waiting = await db
    .select({ sourceId: showings.sourceId, postId: posts.id, at: posts.scheduledAt })
    .from(showings)
    .innerJoin(posts, eq(posts.id, showings.postId))
    .where(
      and(
        eq(showings.workspaceId, workspace.id),
        ne(showings.cause, 'again'),
        hasDelivery(inArray(deliveries.state, ['draft', 'scheduled'])),
      ),
    )
    .orderBy(posts.scheduledAt);
  const bySource = groupBy(waiting, ({ sourceId }) => sourceId);
  const today = dateIn(clock(), workspace.timeZone);
  return rows.map(({ repeat: { postId, rule, problem }, text }) => {
    const ended = rule.until !== null && rule.until < today;
    const coming = (bySource.get(postId) ?? []).map((one) => ({
      postId: one.postId,
      scheduledTime: one.at.toISOString(),
    }));
    return { postId, text, rule, ended, problem: ended ? null : problem, coming };
  });
}
