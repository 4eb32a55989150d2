import { and, desc, eq, isNull, lt, sql } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { notices } from './tables.ts';

const MAX_LISTED = 50;
const NOTICE_LIFE = 90 * DAY;

const of = ({ userId, workspace }: Caller) =>
  and(eq(notices.userId, userId), eq(notices.workspaceId, workspace.id));
const unreadOf = (caller: Caller) => and(of(caller), isNull(notices.readAt));

export const noticeHandlers = ({ db, clock }: Services) =>
  ({
    async 'GET /api/notices'({ caller }) {
      const newest = await db
        .select()
        .from(notices)
        .where(of(caller))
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

    'GET /api/notices/unread': async ({ caller }) => ({ unread: await db.$count(notices, unreadOf(caller)) }),

    async 'POST /api/notices/read'({ caller }) {
      await db.update(notices).set({ readAt: clock() }).where(unreadOf(caller));
      return done('All notices are marked as read.');
    },

    async 'POST /api/notices/:id/read'({ caller, params }) {
      const marked = await db
        .update(notices)
        .set({ readAt: sql`coalesce(${notices.readAt}, ${clock()})` })
        .where(and(of(caller), eq(notices.id, params.id)))
        .returning({ id: notices.id });
      if (marked.length === 0) throw notFound('That notice');
      return done('The notice is marked as read.');
    },
  }) satisfies Partial<Handlers>;

export async function pruneNotices(db: Db, now: Date): Promise<void> {
  await db.delete(notices).where(lt(notices.createdAt, after(now, -NOTICE_LIFE)));
}
