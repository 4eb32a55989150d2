import { and, eq, inArray } from 'drizzle-orm';
import type { ReviewEntry } from '../../../contract/review-page.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import { postHistory } from '../posts/tables.ts';

type Decisions = Pick<ReviewEntry, 'edition' | 'own' | 'other'>;

export const NO_DECISIONS: Decisions = { edition: 1, own: null, other: null };

/** For each post, who decided on which of its versions, as the holder of one link may know it. */
export async function decisionsOf(
  db: Db,
  linkId: string,
  postIds: string[],
): Promise<Map<string, Decisions>> {
  const rows = await db
    .select({ event: postHistory, teammate: users.fullName })
    .from(postHistory)
    .leftJoin(users, eq(users.id, postHistory.authorId))
    .where(
      and(
        inArray(postHistory.postId, postIds),
        inArray(postHistory.kind, ['edited', 'undone', 'approved', 'changes']),
        eq(postHistory.sameContent, false),
      ),
    )
    .orderBy(postHistory.position);

  const byPost = new Map<string, Decisions>();
  for (const { event, teammate } of rows) {
    const { postId, kind, note, reviewer } = event;
    const decisions = byPost.get(postId) ?? { ...NO_DECISIONS };
    const { edition } = decisions;
    byPost.set(postId, decisions);
    if (kind !== 'approved' && kind !== 'changes')
      decisions.edition = kind === 'edited' ? edition + 1 : Math.max(1, edition - 1);
    else if (event.linkId === linkId) Object.assign(decisions, { own: { kind, edition, note }, other: null });
    else decisions.other = { kind, edition, by: reviewer ?? teammate, isTeam: event.linkId === null };
  }
  return byPost;
}
