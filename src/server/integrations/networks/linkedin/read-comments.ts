import { z } from 'zod';
import { linkedinInboxRules } from '../../../../domain/networks/linkedin/inbox.ts';
import { after, DAY, HOUR } from '../../../../domain/time/durations.ts';
import { recentChanges } from '../inbox-entries.ts';
import type { InboxChange, InboxCursor, Reading } from '../inbox.ts';
import type { Caller } from './api.ts';
import { unlessForbidden } from './errors.ts';
import { readStatistics } from './metrics.ts';
import { listPosts, type Post } from './posts.ts';
import { postState, readPost } from './read-post.ts';

const LATEST_POSTS = 20;
const POSTS_AT_ONCE = 3;
/** Of the 100 that a new app has for a person, so that refreshes and busy posts leave enough for publishing. */
const CALLS_A_DAY = 60;
const SPENT = "LinkedIn allows few calls a day, so this Page's comments are next read after midnight UTC.";

const position = z.object({
  /** The calls that readings have made on this UTC day. */
  spent: z.object({ day: z.number(), calls: z.number() }).optional(),
  posts: z.record(z.string(), postState).default({}),
});

/** Reads the posts whose count of comments has changed, and one other in turn, since the counts lag. */
export async function readComments(caller: Caller, cursor: InboxCursor): Promise<Reading> {
  const { now } = caller;
  const before = position.parse(cursor);
  const day = Math.floor(now.getTime() / DAY);
  let calls = before.spent?.day === day ? before.spent.calls : 0;
  if (calls >= CALLS_A_DAY) return { changes: [], cursor, more: false, lacks: SPENT };

  const posts = await listPosts(caller, LATEST_POSTS);
  const ids = posts.map(({ id }) => id);
  const statistics = await readStatistics(caller, ids).catch(unlessForbidden);
  calls += 1 + (statistics?.calls ?? 1);
  const states = new Map(posts.map(({ id }) => [id, before.posts[id] ?? postState.parse({})]));
  const stateOf = ({ id }: Post) => states.get(id) ?? postState.parse({});
  const countOf = ({ id }: Post) => statistics?.figures.get(id)?.comments ?? undefined;
  const isDue = (post: Post) =>
    stateOf(post).waiting.length > 0 || (countOf(post) ?? stateOf(post).count) !== stateOf(post).count;

  // A young post gets most of the comments, so its turn comes sooner.
  const neglect = (post: Post) =>
    (now.getTime() - Math.max(stateOf(post).readAt, post.createdAt)) /
    (Math.max(0, now.getTime() - post.createdAt) + HOUR);
  const inTurn = posts.filter((post) => !isDue(post)).toSorted((a, b) => neglect(b) - neglect(a));
  const chosen = [...posts.filter(isDue), ...inTurn.slice(0, statistics ? 1 : POSTS_AT_ONCE)];

  const oldest = after(now, -linkedinInboxRules.keepDays * DAY);
  const changes: InboxChange[] = [];
  for (const post of chosen.slice(0, POSTS_AT_ONCE)) {
    const read = await readPost(caller, post, stateOf(post), countOf(post));
    const kept = read.entries.filter(({ writtenAt }) => writtenAt > oldest);
    changes.push(...recentChanges(kept, now), ...read.listings);
    states.set(post.id, read.state);
    calls += read.calls;
    if (calls >= CALLS_A_DAY) break;
  }
  return {
    changes,
    cursor: { spent: { day, calls }, posts: Object.fromEntries(states) },
    more: posts.some(isDue),
  };
}
