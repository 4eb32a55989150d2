import { and, desc, eq } from 'drizzle-orm';
import { after, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Services } from '../services.ts';
import { wantsMail } from './mail-notices.ts';
import { membersWhoHear, type Notice } from './notify-workspace.ts';
import { queuePush } from './push/outbox.ts';
import { notices } from './tables.ts';

const PUSH_EVERY = 10 * MINUTE;
const MAIL_IF_UNREAD_FOR = HOUR;

/**
 * For news that comes in floods. Each member has at most one unread notice of the topic, which is rewritten, so
 * it is mailed at most once. The caller holds the workspace's lock.
 */
export async function notifyGathered(
  services: Services,
  workspaceId: string,
  news: Pick<Notice, 'topic' | 'title' | 'body' | 'link'>,
): Promise<void> {
  const { db, clock } = services;
  const { topic, title, body, link } = news;
  const once = `${topic}:${Math.floor(clock().getTime() / PUSH_EVERY)}`;
  for (const { userId, mailTopics } of await membersWhoHear(db, workspaceId, topic)) {
    const isWanted = wantsMail(mailTopics, topic);
    const [last] = await db
      .select()
      .from(notices)
      .where(and(eq(notices.userId, userId), eq(notices.workspaceId, workspaceId), eq(notices.topic, topic)))
      .orderBy(desc(notices.createdAt))
      .limit(1);
    const fresh = { ...news, once, readAt: null, createdAt: clock() };
    if (last && (!last.readAt || last.once === once))
      await db.update(notices).set(fresh).where(eq(notices.id, last.id));
    else {
      const mailAt = isWanted ? after(clock(), MAIL_IF_UNREAD_FOR) : null;
      await db
        .insert(notices)
        .values({ ...fresh, workspaceId, userId, mailed: false, mailAt })
        .onConflictDoNothing();
    }
    if (isWanted && last?.once !== once)
      await queuePush(services, userId, {
        title,
        body,
        link: `${link}?workspace=${workspaceId}`,
        tag: `${topic}:${workspaceId}`,
      });
  }
}
