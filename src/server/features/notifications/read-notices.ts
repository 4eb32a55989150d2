import { and, count, desc, eq, isNull, sql } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { NoticeTopic } from '../../../domain/team/account.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { notices } from './tables.ts';

const MAX_LISTED = 50;

type Which = Received<'GET /api/notices', 'query'>;

const noticesOf = ({ userId, workspace }: UserActor, which: Which) =>
  and(
    eq(notices.userId, userId),
    which.workspaces === 'all' ? undefined : eq(notices.workspaceId, workspace.id),
  );

export async function listNotices(db: Db, actor: UserActor, which: Which) {
  // Unread ones are taken first, so that a busy client's news cannot push a quiet client's off the list.
  const listed = await db
    .select()
    .from(notices)
    .where(noticesOf(actor, which))
    .orderBy(desc(isNull(notices.readAt)), desc(notices.createdAt), notices.id)
    .limit(MAX_LISTED);
  const newestFirst = listed.toSorted(
    (a, b) => b.createdAt.getTime() - a.createdAt.getTime() || a.id.localeCompare(b.id),
  );
  return newestFirst.map(({ id, workspaceId, topic, title, body, link, readAt, createdAt }) => ({
    id,
    workspaceId,
    topic,
    title,
    body,
    link,
    read: readAt !== null,
    createdAt: createdAt.toISOString(),
  }));
}

/** In this workspace, and in each of the user's others. */
export async function countUnread(db: Db, actor: UserActor) {
  const all = await db
    .select({ id: workspaces.id, name: workspaces.name, unread: count() })
    .from(notices)
    .innerJoin(workspaces, eq(workspaces.id, notices.workspaceId))
    .where(and(eq(notices.userId, actor.userId), isNull(notices.readAt)))
    .groupBy(workspaces.id)
    .orderBy(workspaces.name);
  const elsewhere = all.filter(({ id }) => id !== actor.workspace.id);
  const unread = all.find(({ id }) => id === actor.workspace.id)?.unread ?? 0;
  return { unread, ...(elsewhere.length > 0 && { elsewhere }) };
}

export async function markAllRead({ db, clock }: Services, actor: UserActor, which: Which): Promise<void> {
  await db
    .update(notices)
    .set({ readAt: clock() })
    .where(and(noticesOf(actor, which), isNull(notices.readAt)));
}

/** For news that the user has acted on, so that it is not mailed afterwards. */
export async function markTopicRead(
  { db, clock }: Services,
  actor: UserActor,
  topic: NoticeTopic,
): Promise<void> {
  await db
    .update(notices)
    .set({ readAt: clock() })
    .where(
      and(noticesOf(actor, { workspaces: 'current' }), eq(notices.topic, topic), isNull(notices.readAt)),
    );
}

export async function markRead({ db, clock }: Services, actor: UserActor, id: string): Promise<void> {
  const marked = await db
    .update(notices)
    .set({ readAt: sql`coalesce(${notices.readAt}, ${clock()})` })
    .where(and(eq(notices.userId, actor.userId), eq(notices.id, id)))
    .returning({ id: notices.id });
  if (marked.length === 0) throw notFound('That notice');
}
