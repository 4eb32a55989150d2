import { and, desc, eq, inArray } from 'drizzle-orm';
import type { EventView } from '../../../contract/approvals.ts';
import type { HistoryKind } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { keyNameOf, type Actor } from '../access/actor.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { postHistory, posts } from './tables.ts';

const LISTED = 500;
const ROWS_AT_ONCE = 2000;

type Details = Pick<typeof postHistory.$inferInsert, 'note' | 'sameContent'>;

export const addToHistory = (
  services: Services,
  actor: Actor,
  postId: string,
  kind: HistoryKind,
  details?: Details,
) => addToHistories(services, actor, [postId], kind, details);

export async function addToHistories(
  { db, clock }: Services,
  actor: Actor,
  postIds: string[],
  kind: HistoryKind,
  details?: Details,
): Promise<void> {
  const { userId, via } = actor;
  const by =
    via.kind === 'review-link'
      ? { linkId: via.linkId, reviewer: via.reviewer }
      : { authorId: userId, keyName: keyNameOf(actor) };
  const rows = postIds.map((postId) => ({ postId, kind, ...details, ...by, createdAt: clock() }));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db.insert(postHistory).values(rows.slice(from, from + ROWS_AT_ONCE));
}

export async function findPost(db: Db, workspaceId: string, id: string) {
  const [found] = await db
    .select({ post: posts, author: users.fullName })
    .from(posts)
    .leftJoin(users, eq(users.id, posts.authorId))
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.id, id)));
  if (!found) throw notFound('That post');
  return found;
}

export async function historyOf(db: Db, workspaceId: string, postId: string): Promise<EventView[]> {
  const { post, author } = await findPost(db, workspaceId, postId);
  const rows = await db
    .select({ event: postHistory, name: users.fullName })
    .from(postHistory)
    .leftJoin(users, eq(users.id, postHistory.authorId))
    .where(eq(postHistory.postId, postId))
    .orderBy(desc(postHistory.position))
    .limit(LISTED);
  return [
    {
      kind: 'created',
      by: author,
      byLink: false,
      key: post.keyName,
      note: null,
      at: post.createdAt.toISOString(),
    },
    ...rows.map(toEventView).toReversed(),
  ];
}

/** Each post's latest approval or request for a change. */
export async function lastVerdicts(db: Db, postIds: string[]): Promise<Map<string, EventView>> {
  const rows = await db
    .selectDistinctOn([postHistory.postId], { event: postHistory, name: users.fullName })
    .from(postHistory)
    .leftJoin(users, eq(users.id, postHistory.authorId))
    .where(and(inArray(postHistory.postId, postIds), inArray(postHistory.kind, ['approved', 'changes'])))
    .orderBy(postHistory.postId, desc(postHistory.position));
  return new Map(rows.map((row) => [row.event.postId, toEventView(row)]));
}

type NamedEvent = { event: typeof postHistory.$inferSelect; name: string | null };

function toEventView({ event, name }: NamedEvent): EventView {
  const { kind, reviewer, linkId, keyName, note, createdAt } = event;
  return {
    kind,
    by: reviewer ?? name,
    byLink: linkId !== null,
    key: keyName,
    note,
    at: createdAt.toISOString(),
  };
}
