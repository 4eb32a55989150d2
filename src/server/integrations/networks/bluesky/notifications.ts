import { z } from 'zod';
import { callBluesky, type Session } from './api.ts';
import { postRecord, postUri } from './records.ts';

const PAGE = 50;
const PAGES_PER_READING = 4;

const notification = z.object({
  uri: postUri,
  author: z.object({ did: z.string(), handle: z.string(), displayName: z.string().optional() }),
  record: postRecord,
  indexedAt: z.coerce.date(),
});
export type Notification = z.infer<typeof notification>;

const listed = z.object({
  notifications: z.array(notification.optional().catch(undefined)),
  cursor: z.string().optional(),
});

/** Replies and mentions since a time, newest first. `page` is where to go on, if there were too many for one reading. */
export async function readNotifications(session: Session, since: Date, from: string | undefined) {
  const found: Notification[] = [];
  let page = from;
  for (let pages = 0; pages < PAGES_PER_READING; pages += 1) {
    const query = { reasons: ['reply', 'mention'], limit: String(PAGE), cursor: page };
    const { notifications, cursor } = await callBluesky(
      session,
      'app.bsky.notification.listNotifications',
      { query },
      listed,
    );
    const read = notifications.slice(0, PAGE).flatMap((one) => one ?? []);
    found.push(...read.filter(({ indexedAt }) => indexedAt >= since));
    const isLast = !cursor || notifications.length === 0 || read.some(({ indexedAt }) => indexedAt < since);
    if (isLast) return { found, page: undefined };
    page = cursor;
  }
  return { found, page };
}
