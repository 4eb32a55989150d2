import { z } from 'zod';
import { after, HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { lastRemembered, readingStart, recentChanges } from '../inbox-entries.ts';
import type { Entry, InboxChange, InboxCursor, Reading } from '../inbox.ts';
import type { Session } from './api.ts';
import { readNotifications, type Notification } from './notifications.ts';
import { POSTS_PER_CALL, viewPosts } from './post-views.ts';
import { authorOf } from './record-keys.ts';
import { newestPosts, postUrl } from './records.ts';

// A notification can be listed a little after the time that it bears.
const OVERLAP = 2 * MINUTE;
const CHECK_FOR_DELETIONS = 6 * HOUR;

const time = z.coerce.date().optional();
const cursorShape = z.object({
  since: time,
  /** A backlog that is still being read: its next page, and when its first was read. */
  backlog: z.object({ page: z.string(), begunAt: z.coerce.date() }).optional(),
  checkedAt: time,
  /** The top comment above each recent one, since a reply names only its parent and the post. */
  threads: z.record(z.string(), z.string()).default({}),
});

export async function readReplies(
  session: Session,
  account: Account,
  cursor: InboxCursor,
  now: Date,
): Promise<Reading> {
  const last = cursorShape.parse(cursor);
  const since = new Date(Math.max(readingStart(now).getTime(), (last.since?.getTime() ?? 0) - OVERLAP));
  const { found, page } = await readNotifications(session, since, last.backlog?.page);
  const threads = new Map(Object.entries(last.threads));
  const said = [...found, ...(await ownAnswers(session, account, since))];
  const entries = said
    .toReversed()
    .toSorted((a, b) => a.indexedAt.getTime() - b.indexedAt.getTime())
    .map((one) => entryOf(session, account, one, threads));
  await describePosts(session, entries);

  const isCheckDue = last.checkedAt !== undefined && now >= after(last.checkedAt, CHECK_FOR_DELETIONS);
  const deletions = isCheckDue ? await findDeleted(session, account, Object.keys(last.threads), now) : [];
  for (const { remoteId } of deletions) threads.delete(remoteId);
  const begunAt = last.backlog?.begunAt ?? now;
  return {
    changes: [...recentChanges(entries.toReversed(), now), ...deletions],
    cursor: {
      ...(page ? { since: last.since, backlog: { page, begunAt } } : { since: begunAt }),
      checkedAt: isCheckDue ? now : (last.checkedAt ?? now),
      threads: lastRemembered(threads),
    },
    more: page !== undefined,
  };
}

/** The account's replies to other people, wherever they were written. */
async function ownAnswers(
  session: Session,
  { id, name, handle }: Account,
  since: Date,
): Promise<Notification[]> {
  const author = { did: id, handle: handle ?? '', displayName: name };
  return (await newestPosts(session, id))
    .filter(({ value }) => value.createdAt >= since && value.reply && authorOf(value.reply.parent.uri) !== id)
    .map(({ uri, value }) => ({ uri, author, record: value, indexedAt: value.createdAt }));
}

function entryOf(
  { hosts }: Session,
  account: Account,
  { uri, author, record: { text, reply, embed }, indexedAt }: Notification,
  threads: Map<string, string>,
): Entry {
  const isOnOurPost = reply !== undefined && authorOf(reply.root.uri) === account.id;
  const parent = reply?.parent.uri;
  const answersVisitor = isOnOurPost && parent !== undefined && authorOf(parent) !== account.id;
  const threadId = (parent && threads.get(parent)) ?? (answersVisitor ? parent : uri);
  threads.set(uri, threadId);
  return {
    kind: isOnOurPost ? 'comment' : 'mention',
    remoteId: uri,
    threadId,
    own: author.did === account.id,
    answers: parent,
    author: { id: author.did, name: author.displayName || `@${author.handle}` },
    text,
    attachment: embed && attachmentOf(embed.$type),
    // A post's own time is whatever its author says.
    writtenAt: indexedAt,
    url: postUrl(hosts, uri),
    ...(isOnOurPost
      ? { post: { remoteId: reply.root.uri, url: postUrl(hosts, reply.root.uri) } }
      : { refuses: ['hide'] }),
  };
}

function attachmentOf(type: string): Entry['attachment'] {
  if (/images|gallery/.test(type)) return 'image';
  return type.endsWith('video') ? 'video' : 'other';
}

async function describePosts(session: Session, entries: Entry[]): Promise<void> {
  const uris = [...new Set(entries.flatMap(({ post }) => post?.remoteId ?? []))];
  for (const { uri, record, embed } of await viewPosts(session, uris.slice(-POSTS_PER_CALL))) {
    const pictureUrl = embed?.images?.[0]?.thumb ?? embed?.items?.[0]?.thumbnail ?? embed?.thumbnail;
    const details = { text: record.text, pictureUrl };
    for (const { post } of entries) if (post?.remoteId === uri) Object.assign(post, details);
  }
}

/** Nothing tells of a deletion, so the newest replies that we know are looked up again. */
async function findDeleted(session: Session, account: Account, known: string[], at: Date) {
  const uris = known.filter((uri) => authorOf(uri) !== account.id).slice(-4 * POSTS_PER_CALL);
  const left = new Set<string>();
  for (let from = 0; from < uris.length; from += POSTS_PER_CALL)
    for (const { uri } of await viewPosts(session, uris.slice(from, from + POSTS_PER_CALL))) left.add(uri);
  return uris
    .filter((uri) => !left.has(uri))
    .map((remoteId) => ({ type: 'deleted', remoteId, at }) satisfies InboxChange);
}
