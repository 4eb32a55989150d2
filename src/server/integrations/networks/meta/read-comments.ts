import { z } from 'zod';
import { after as later, DAY, HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import { readingStart, recentChanges } from '../inbox-entries.ts';
import type { Entry, InboxChange, Reading } from '../inbox.ts';
import { hasRemedy } from '../outcome.ts';
import { searchStart } from '../same-post.ts';
import { isNotFound } from './errors.ts';

export const RECENT_POSTS = 50;
// With the lists and the messages, a busy reading every five minutes stays near Meta's least allowance, 4,800 a day.
const PAGES_PER_READING = 10;
const PAGES_PER_POST = 4;
/** A comment that a webhook has brought may take a moment to be listed, and must not count as deleted. */
const LISTING_DELAY = MINUTE;
// A post without a count is read every time while it is lively, and seldom after that.
const LIVELY_FOR = 2 * DAY;
const QUIET_PAUSE = HOUR;

export interface CommentedPost {
  post: NonNullable<Entry['post']>;
  /** The object whose comments are listed. */
  objectId: string;
  /** How many comments it has, with their replies. Absent where the network does not say. */
  count?: number;
  /** Needed only where there is no count. */
  postedAt?: Date;
}

export interface CommentPage {
  /** The newest first. */
  entries: Entry[];
  /** Where the next page begins. */
  after: string | undefined;
  /** Some replies were left out. */
  partial?: boolean;
}

type ReadPage = (post: CommentedPost, after: string | undefined) => Promise<CommentPage>;

const postState = z.object({
  objectId: z.string(),
  count: z.number(),
  readAt: z.number(),
  /** When its latest comment was written, or its count last changed. */
  activeAt: z.number(),
  /** When its list last could not be read. It then waits behind the other posts. */
  failedAt: z.number().optional(),
  /** Where to go on with a long list, and the time back to which it must be read. */
  backlog: z.object({ after: z.string(), until: z.number() }).optional(),
});
type PostState = z.infer<typeof postState>;
const postStates = z.record(z.string(), postState).catch({});

/**
 * Meta lists comments only post by post. This reads the posts whose count has changed, and one other in turn,
 * since an edit, or a deletion together with a new comment, leaves the count as it was.
 */
export async function readComments(
  posts: CommentedPost[],
  readPage: ReadPage,
  cursor: unknown,
  now: Date,
): Promise<Reading> {
  const before = postStates.parse(cursor);
  const stateOf = ({ post }: CommentedPost) => before[post.remoteId];
  const failedAt = (one: CommentedPost) => stateOf(one)?.failedAt ?? 0;
  const triedAt = (one: CommentedPost) => failedAt(one) || (stateOf(one)?.readAt ?? 0);
  const inTurn = posts.toSorted((a, b) => triedAt(a) - triedAt(b));
  const changed = inTurn.filter((one) => mayHaveChanged(one, stateOf(one), now) || stateOf(one)?.backlog);
  const again = inTurn.find(
    (one) => !changed.includes(one) && (stateOf(one)?.activeAt ?? 0) >= readingStart(now).getTime(),
  );
  const wanted = (again ? [...changed, again] : changed).toSorted((a, b) => failedAt(a) - failedAt(b));

  const states = new Map(Object.entries(before));
  const changes: InboxChange[] = [];
  let [pagesLeft, more] = [PAGES_PER_READING, false];
  let lacks: string | undefined;
  for (const one of wanted) {
    if (pagesLeft === 0) {
      // Lively posts without a count are always wanted, so only their first reading cannot wait.
      const canWait = one === again || (one.count === undefined && stateOf(one));
      more ||= !canWait && !failedAt(one);
      break;
    }
    try {
      const read = await readPost(one, stateOf(one), readPage, Math.min(pagesLeft, PAGES_PER_POST), now);
      pagesLeft -= read.pages;
      more ||= read.state.backlog !== undefined;
      states.set(one.post.remoteId, read.state);
      changes.push(...read.changes);
    } catch (error) {
      if (!hasRemedy(error, 'rejected', 'unknown')) throw error;
      const state = stateOf(one) ?? { objectId: one.objectId, count: 0, readAt: 0, activeAt: 0 };
      states.set(one.post.remoteId, { ...state, failedAt: now.getTime() });
      lacks = `One post's comments could not be read. ${error.message}`;
      pagesLeft = 0;
    }
  }

  const recent = new Set(posts.map(({ post }) => post.remoteId));
  const missing = [...states].filter(([remoteId]) => !recent.has(remoteId));
  for (const [remoteId, state] of missing.slice(0, pagesLeft)) {
    states.delete(remoteId);
    if (await isDeleted({ ...state, post: { remoteId } }, readPage))
      changes.push({ type: 'listed', postId: remoteId, remoteIds: [], at: now });
  }
  return { changes, cursor: Object.fromEntries(states), more, lacks };
}

function mayHaveChanged(
  { count, postedAt }: CommentedPost,
  state: PostState | undefined,
  now: Date,
): boolean {
  if (count !== undefined) return count !== (state?.count ?? 0);
  if (!state) return true;
  const activeAt = Math.max(state.activeAt, postedAt?.getTime() ?? 0);
  return now.getTime() - activeAt < LIVELY_FOR || now.getTime() - state.readAt >= QUIET_PAUSE;
}

/** A post that has left the list may only be too old for it. */
function isDeleted(post: CommentedPost, readPage: ReadPage): Promise<boolean> {
  return readPage(post, undefined).then(() => false, isNotFound);
}

async function readPost(
  post: CommentedPost,
  before: PostState | undefined,
  readPage: ReadPage,
  maxPages: number,
  now: Date,
): Promise<{ changes: InboxChange[]; state: PostState; pages: number }> {
  const { count = 0 } = post;
  const backlog = before?.backlog;
  const pages: CommentPage[] = [];
  let after = backlog?.after;
  do {
    const page = await readPage(post, after).catch(emptyIfGone);
    pages.push(page);
    after = page.after;
  } while (after && pages.length < maxPages);

  const entries = pages.flatMap((page) => page.entries);
  const times = entries.map(({ writtenAt }) => writtenAt.getTime());
  const until =
    backlog?.until ??
    Math.max(readingStart(now).getTime(), searchStart(new Date(before?.readAt ?? 0)).getTime());
  // A token that may not see comments gets an empty list.
  const isBelievable = entries.length > 0 || count === 0;
  // The count can change before the list does, so such a post must have further turns.
  const mayLag = !isBelievable || (before && before.count !== count);
  const state: PostState = {
    objectId: post.objectId,
    // A backlog does not look at the top of the list, so what came since its start is still to be read.
    count: backlog ? before.count : count,
    readAt: backlog ? before.readAt : now.getTime(),
    activeAt: mayLag ? now.getTime() : Math.max(before?.activeAt ?? 0, ...times),
    ...(after && Math.min(...times) >= until && { backlog: { after, until } }),
  };

  const changes = recentChanges(entries, now);
  if (!backlog && !after && isBelievable && !pages.some(({ partial }) => partial)) {
    const remoteIds = entries.map(({ remoteId }) => remoteId);
    changes.push({ type: 'listed', postId: post.post.remoteId, remoteIds, at: later(now, -LISTING_DELAY) });
  }
  return { changes, state, pages: pages.length };
}

/** Code 100 is a post that has just been deleted, or a page that has expired. Neither may stop the other posts. */
function emptyIfGone(error: unknown): CommentPage {
  if (!hasRemedy(error, 'rejected') || !error.code?.startsWith('100/')) throw error;
  return { entries: [], after: undefined, partial: true };
}
