import { z } from 'zod';
import type { Entry } from '../inbox.ts';
import { browsable } from '../meta/auth.ts';
import type { ThreadsApp } from './api.ts';
import { listedPost, POST_FIELDS } from './own-posts.ts';

export const AUTHORED_FIELDS = `${POST_FIELDS},username`;

/** A private profile's reply comes without its username. */
export const authored = listedPost.extend({ username: z.string().optional() });

/** What a reply and a mention have in common. Threads gives no id of an author, so the username stands in. */
export function writingOf(app: ThreadsApp, one: z.infer<typeof authored>) {
  const username = one.username ?? null;
  return {
    remoteId: one.id,
    author: { id: username, name: username },
    text: one.text,
    writtenAt: one.timestamp,
    url: browsable(app, 'www', one.permalink),
  } satisfies Partial<Entry>;
}
