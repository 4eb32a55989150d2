import { and, eq, inArray, isNotNull, lt, not, or, sql, type SQL } from 'drizzle-orm';
import { after, PAST_TIME_GRACE } from '../../../domain/time/durations.ts';
import { posts } from '../posts/tables.ts';
import { generatedPosts } from './tables.ts';

// Read from the posts table, so that it is right whichever API call saved the post.
const savedAs = sql`coalesce(${generatedPosts.savedWith}, ${generatedPosts.id})`;
export const isSaved = sql`exists (select from ${posts} where ${eq(posts.generatedPostId, savedAs)})`;
export const isPostOfRun = (runId: string) =>
  sql`${posts.generatedPostId} in (select ${generatedPosts.id} from ${generatedPosts} where ${eq(generatedPosts.runId, runId)})`;
export const hasFlags = sql`${generatedPosts.flags} <> '[]'`;
/** Written and not yet saved, whether ticked or not, so it can still be changed. */
export const isInReview = and(inArray(generatedPosts.state, ['written', 'dropped']), not(isSaved));
export const isUnsaved = and(eq(generatedPosts.state, 'written'), not(isSaved));

/** The conditions by which a run's posts are counted and listed. */
export function conditions(now: Date) {
  const isOverdue = lt(generatedPosts.scheduledAt, after(now, -PAST_TIME_GRACE));
  const isIncomplete = eq(generatedPosts.incomplete, true);
  return {
    all: eq(generatedPosts.state, 'written'),
    planned: eq(generatedPosts.state, 'planned'),
    waiting: eq(generatedPosts.state, 'waiting'),
    spare: eq(generatedPosts.state, 'spare'),
    failed: eq(generatedPosts.state, 'failed'),
    dropped: eq(generatedPosts.state, 'dropped'),
    saved: isSaved,
    unsaved: isUnsaved,
    flagged: and(isUnsaved, hasFlags),
    incomplete: and(isUnsaved, isIncomplete),
    overdue: and(isUnsaved, isOverdue),
    attention: and(isUnsaved, or(hasFlags, isIncomplete, isOverdue, isNotNull(generatedPosts.problem))),
  } satisfies Record<string, SQL | undefined>;
}

export const IN_ORDER = [generatedPosts.suggestedAt, generatedPosts.network, generatedPosts.id];
