import { z } from 'zod';
import type { Entry, InboxChange } from '../inbox.ts';
import { postUrl, type Caller } from './api.ts';
import { entryOf, listComments, type Comment } from './comments.ts';
import { unlessNotFound } from './errors.ts';
import type { Post } from './posts.ts';

const MOST_PAGES = 5;
const MOST_THREADS = 3;
// A count can also be wrong, and then a search of every thread would use up the day's calls.
const MOST_SUSPECTS = 9;

/** What a cursor keeps of one post. */
export const postState = z.object({
  /** The count of comments in its statistics when it was last read. */
  count: z.number().default(0),
  readAt: z.number().default(0),
  /** The URNs of the replies under each top comment that has any. */
  replies: z.record(z.string(), z.array(z.string())).default({}),
  /** The top comments that are still to be asked for replies. */
  waiting: z.array(z.string()).default([]),
});
export type PostState = z.infer<typeof postState>;

/** Reads a post's top comments, and then replies, which cost a call for each thread. */
export async function readPost(caller: Caller, post: Post, before: PostState, count = before.count) {
  const { linkedin, now } = caller;
  const listed = await listComments(caller, post.id, MOST_PAGES).catch(unlessNotFound);
  const { comments: tops = [], isWhole = false } = listed ?? {};
  let calls = listed?.calls ?? 1;
  const entries = tops.map((top) => entryOf(caller, top, top.commentUrn));
  const replies = new Map(tops.map(({ commentUrn }) => [commentUrn, before.replies[commentUrn] ?? []]));
  const allIds = () => [...replies].flat(2);

  const hasChanged = ({ commentUrn, commentsSummary }: Comment) =>
    (commentsSummary?.aggregatedTotalComments ?? replies.get(commentUrn)?.length) !==
    replies.get(commentUrn)?.length;
  const changed = tops.filter(hasChanged).map(({ commentUrn }) => commentUrn);
  // Replies also show as a count that the known comments do not explain, and then must be searched for.
  const suspects = count === before.count ? before.waiting : likeliestFirst(tops, replies);
  const queue = [...new Set([...changed, ...suspects])].filter((id) => replies.has(id));
  const isWanted = (id: string) => changed.includes(id) || (isWhole && allIds().length !== count);

  for (let threads = 0; threads < MOST_THREADS && queue[0] && isWanted(queue[0]); threads += 1) {
    const threadId = queue.shift() ?? '';
    const { comments = [] } = (await listComments(caller, threadId, 1).catch(unlessNotFound)) ?? {};
    calls += 1;
    entries.push(...comments.map((reply) => entryOf(caller, reply, threadId)));
    replies.set(
      threadId,
      comments.map(({ commentUrn }) => commentUrn),
    );
  }

  const url = postUrl(linkedin, post.id);
  const listing: InboxChange = { type: 'listed', postId: post.id, remoteIds: allIds(), at: now };
  return {
    calls,
    entries: entries.map((entry): Entry => ({
      ...entry,
      post: { remoteId: post.id, text: post.text, url },
      url: `${url}?commentUrn=${encodeURIComponent(entry.threadId)}`,
    })),
    listings: isWhole ? [listing] : [],
    state: {
      count,
      readAt: now.getTime(),
      replies: { ...(!isWhole && before.replies), ...withReplies(replies) },
      waiting: queue.filter(isWanted),
    },
  };
}

/** The threads that have had replies, then the others, each with the newest first. */
function likeliestFirst(tops: Comment[], replies: Map<string, string[]>): string[] {
  const hasHad = ({ commentUrn }: Comment) => Number(!!replies.get(commentUrn)?.length);
  return tops
    .toSorted((a, b) => hasHad(b) - hasHad(a) || b.created.time - a.created.time)
    .slice(0, MOST_SUSPECTS)
    .map(({ commentUrn }) => commentUrn);
}

const withReplies = (replies: Map<string, string[]>) =>
  Object.fromEntries([...replies].filter(([, ids]) => ids.length > 0));
