import { z } from 'zod';
import type { Account } from '../account.ts';
import { readingStart, recentChanges } from '../inbox-entries.ts';
import type { Entry, InboxChange, Reading } from '../inbox.ts';
import { searchStart } from '../same-post.ts';
import type { ThreadsApi, ThreadsApp } from './api.ts';
import { authored, AUTHORED_FIELDS, writingOf } from './entries.ts';
import { unixTime } from './own-posts.ts';

const CHECKS_PER_READING = 3;

const state = z
  .object({
    readAt: z.number(),
    /** When each mention that was last listed had been written, by its id. */
    listed: z.record(z.string(), z.number()),
  })
  .catch({ readAt: 0, listed: {} });

/** The posts that name the account, with its own answers to them. */
export async function readMentions(
  app: ThreadsApp,
  api: ThreadsApi,
  account: Account,
  cursor: unknown,
  now: Date,
): Promise<Omit<Reading, 'more'>> {
  const before = state.parse(cursor);
  const since = new Date(
    Math.max(readingStart(now).getTime(), searchStart(new Date(before.readAt)).getTime()),
  );
  const all = await api.list(
    'me/mentions',
    { fields: AUTHORED_FIELDS },
    authored,
    (one) => one.timestamp < since,
  );
  const mentions = all
    .filter(({ username, timestamp }) => username !== account.handle && timestamp >= readingStart(now))
    .map((one): Entry => ({
      ...writingOf(app, one),
      kind: 'mention',
      threadId: one.id,
      own: false,
      refuses: ['hide'],
    }));
  const listed = Object.fromEntries(
    mentions.map(({ remoteId, writtenAt }) => [remoteId, writtenAt.getTime()]),
  );

  // Each is given once, or it would overwrite what a post's conversation says of a reply that names the account.
  const fresh = mentions.filter(({ remoteId }) => !(remoteId in before.listed));
  const answers = mentions.length > 0 ? await readAnswers(app, api, listed, since) : [];
  // One that has left the list may only have been pushed off its last page that was read.
  const oldest = all.length < 100 ? readingStart(now) : (all.at(-1)?.timestamp ?? now);
  const missing = Object.entries(before.listed).filter(
    ([id, at]) => !(id in listed) && at > oldest.getTime(),
  );
  const deletions: InboxChange[] = [];
  for (const [remoteId] of missing.slice(0, CHECKS_PER_READING))
    if (!(await api.exists(remoteId).catch(() => true)))
      deletions.push({ type: 'deleted', remoteId, at: now });

  return {
    changes: [...recentChanges([...answers, ...fresh], now), ...deletions],
    cursor: {
      readAt: now.getTime(),
      listed: { ...listed, ...Object.fromEntries(missing.slice(CHECKS_PER_READING)) },
    },
  };
}

async function readAnswers(app: ThreadsApp, api: ThreadsApi, mentions: Record<string, number>, since: Date) {
  const query = { fields: `${AUTHORED_FIELDS},replied_to`, since: unixTime(since) };
  const replies = await api.list('me/replies', query, authored, (one) => one.timestamp < since);
  return replies.flatMap((one): Entry[] => {
    const parentId = one.replied_to?.id;
    if (!parentId || !(parentId in mentions)) return [];
    return [{ ...writingOf(app, one), kind: 'mention', threadId: parentId, answers: parentId, own: true }];
  });
}
