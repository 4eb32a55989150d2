import { and, count, desc, eq, isNull, sql } from 'drizzle-orm';
import { notFound } from '../../infra/errors.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { notices } from './tables.ts';

const MAX_LISTED = 50;

type Reader = { userId: string; workspace: { id: string } };

const of = ({ userId, workspace }: Reader) =>
  and(eq(notices.userId, userId), eq(notices.workspaceId, workspace.id));
const unreadOf = (actor: Reader) => and(of(actor), isNull(notices.readAt));

export const noticeHandlers = ({ db, clock }: Services) =>
  ({
    async 'GET /api/notices'({ actor }) {
      const newest = await db
        .select()
        .from(notices)
        .where(of(actor))
        .orderBy(desc(notices.createdAt), notices.id)
        .limit(MAX_LISTED);
      return newest.map(({ id, topic, title, body, link, readAt, createdAt }) => ({
        id,
        topic,
        title,
        body,
        link,
        read: readAt !== null,
        createdAt: createdAt.toISOString(),
      }));
    },

    async 'GET /api/notices/unread'({ actor }) {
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
    },

    async 'POST /api/notices/read'({ actor }) {
      await db.update(notices).set({ readAt: clock() }).where(unreadOf(actor));
      return done('All notices are marked as read.');
    },

    async 'POST /api/notices/:id/read'({ actor, params }) {
      const marked = await db
        .update(notices)
        .set({ readAt: sql`coalesce(${notices.readAt}, ${clock()})` })
        .where(and(of(actor), eq(notices.id, params.id)))
        .returning({ id: notices.id });
      if (marked.length === 0) throw notFound('That notice');
      return done('The notice is marked as read.');
    },
  }) satisfies Partial<Handlers>;
