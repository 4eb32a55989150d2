import { z } from 'zod';
import { after, HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import { hashToken } from '../../../infra/tokens.ts';
import type { Account } from '../account.ts';
import { readingStart, recentChanges } from '../inbox-entries.ts';
import type { Entry, InboxChange, InboxCursor, Reading } from '../inbox.ts';
import { hasRemedy, unlessRefused } from '../outcome.ts';
import { listItems, type GoogleApp } from './api.ts';
import { entryOf, listReplies, listThreads, type Thread } from './comments.ts';

// Each call costs one unit, so a reading takes one when nothing changed, and at most seven.
const MAX_PAGES = 3;
const MAX_LONG_THREADS = 3;
const MAX_VIDEOS = 50;
/** A thread keeps its place when it gets a reply, so the later pages are looked at this often. */
const LATER_PAGES_EVERY = 6 * HOUR;
/** YouTube shows changes late. */
const LISTING_DELAY = 10 * MINUTE;

const position = z.object({
  /** Every thread begun before this time has been read. */
  since: z.number().default(0),
  laterPagesAt: z.number().default(0),
  /** Where to go on with a long list, and what `since` becomes at its end. */
  backlog: z.object({ pageToken: z.string(), since: z.number() }).optional(),
  /** How many replies each long thread had when they were last fetched. */
  replyCounts: z.record(z.string(), z.number()).default({}),
  /** The videos that had comments, so that the loss of a video's last one is noticed. */
  videoIds: z.array(z.string()).default([]),
  /** A hash of what was last passed on. */
  digest: z.string().default(''),
});
type Position = z.infer<typeof position>;

const thumbnails = z.object({ medium: z.object({ url: z.string() }).optional() }).optional();
const video = z.object({ id: z.string(), snippet: z.object({ title: z.string(), thumbnails }) });

export async function readComments(
  app: GoogleApp,
  account: Account,
  cursor: InboxCursor,
  now: Date,
): Promise<Reading> {
  const before = position.parse(cursor);
  const { threads, isWhole, reached } = await readThreads(app, account, before, now);
  const { replyCounts, unread } = await fillLongThreads(app, account, threads, before.replyCounts, now);
  const entries = threads
    .flatMap((thread) => entriesOf(app, account, thread))
    .filter(({ writtenAt }) => writtenAt >= readingStart(now));
  const digest = hashToken(JSON.stringify(entries));
  const videoIds = new Set([...threads.flatMap(({ videoId }) => videoId ?? []), ...before.videoIds]);

  const changes =
    digest === before.digest ? [] : recentChanges(await withTitles(app, account, entries, now), now);
  if (isWhole) changes.push(...listings(threads, videoIds, now));
  return {
    changes,
    cursor: { ...reached, replyCounts, videoIds: [...videoIds].slice(0, MAX_VIDEOS), digest },
    more: unread || reached.backlog !== undefined,
  };
}

async function readThreads(app: GoogleApp, account: Account, before: Position, now: Date) {
  const since = Math.max(before.since, readingStart(now).getTime());
  const wantsLaterPages = now.getTime() - before.laterPagesAt >= LATER_PAGES_EVERY;
  const threads: Thread[] = [];
  const isBehind = () => threads.every(({ top }) => top.snippet.publishedAt.getTime() >= since);

  let pageToken = before.backlog?.pageToken;
  for (let count = 0; count < MAX_PAGES; count += 1) {
    const page = await listThreads(app, account, now, pageToken).catch(noneIfUnlisted);
    if (!page) return { threads, isWhole: false, reached: { since, laterPagesAt: before.laterPagesAt } };
    threads.push(...page.items);
    pageToken = page.nextPageToken;
    if (!pageToken || !(wantsLaterPages || isBehind())) break;
  }

  const laterPagesAt = wantsLaterPages ? now.getTime() : before.laterPagesAt;
  const newSince = before.backlog?.since ?? after(now, -LISTING_DELAY).getTime();
  const backlog = pageToken && isBehind() ? { pageToken, since: newSince } : undefined;
  return {
    threads,
    isWhole: !before.backlog && !pageToken,
    reached: { since: backlog ? since : newSince, laterPagesAt, backlog },
  };
}

function noneIfUnlisted(error: unknown): undefined {
  if (!hasRemedy(error, 'rejected') || !/^(commentsDisabled|invalidPageToken)$/.test(error.code ?? ''))
    throw error;
}

/** Fetches the replies that did not come with their threads, where their number has changed. */
async function fillLongThreads(
  app: GoogleApp,
  account: Account,
  threads: Thread[],
  known: Position['replyCounts'],
  now: Date,
) {
  const long = threads.filter((thread) => !hasAllReplies(thread));
  const changed = long.filter(({ top, totalReplyCount }) => known[top.id] !== totalReplyCount);
  const counts = new Map(Object.entries(known));
  for (const thread of changed.slice(0, MAX_LONG_THREADS)) {
    thread.replies =
      (await listReplies(app, account, thread.top.id, now).catch(unlessRefused)) ?? thread.replies;
    counts.delete(thread.top.id);
    counts.set(thread.top.id, thread.totalReplyCount);
  }
  return {
    replyCounts: Object.fromEntries([...counts].slice(-MAX_PAGES * 100)),
    unread: changed.length > MAX_LONG_THREADS,
  };
}

const hasAllReplies = ({ replies, totalReplyCount }: Thread) => replies.length >= totalReplyCount;

function entriesOf(app: GoogleApp, account: Account, { top, replies, videoId, canReply }: Thread): Entry[] {
  const url = videoId && `${app.site('www')}/watch?v=${encodeURIComponent(videoId)}`;
  return [...replies, top].map((comment) => ({
    ...entryOf(account, comment, top.id),
    ...(videoId && { post: { remoteId: videoId, url }, url: `${url}&lc=${encodeURIComponent(comment.id)}` }),
    refuses: canReply ? [] : ['reply'],
  }));
}

async function withTitles(app: GoogleApp, { credentials }: Account, entries: Entry[], now: Date) {
  const ids = [...new Set(entries.flatMap(({ post }) => post?.remoteId ?? []))].slice(0, MAX_VIDEOS);
  if (ids.length === 0) return entries;
  const query = { part: 'snippet', id: ids.join(',') };
  const videos = await listItems(app, { credentials, resource: 'videos', query, now }, video);
  return entries.map(({ post, ...entry }) => {
    const snippet = videos.find(({ id }) => id === post?.remoteId)?.snippet;
    return {
      ...entry,
      post: post && { ...post, text: snippet?.title, pictureUrl: snippet?.thumbnails?.medium?.url },
    };
  });
}

function listings(threads: Thread[], videoIds: Set<string>, now: Date): InboxChange[] {
  return [...videoIds].flatMap((postId) => {
    const own = threads.filter(({ videoId }) => videoId === postId);
    if (!own.every(hasAllReplies)) return [];
    const remoteIds = own.flatMap(({ top, replies }) => [top, ...replies].map(({ id }) => id));
    return { type: 'listed', postId, remoteIds, omitsHidden: true, at: after(now, -LISTING_DELAY) };
  });
}
