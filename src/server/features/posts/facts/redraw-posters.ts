import { and, eq, isNotNull, min, sql } from 'drizzle-orm';
import type { JobAttempt, JobOutcome } from '../../../infra/jobs/job.ts';
import { posterRedrawer, type Redraw } from '../../posters/redraw.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { postMedia, posts } from '../tables.ts';

const POSTS_PER_TURN = 100;
const AT_ONCE = 3;

const isPending = and(isNotNull(postMedia.posterWords), isNotNull(postMedia.mediaId));

/**
 * Draws those of a post's posters whose words have changed, and puts each in its old one's place. Whoever needs
 * the post calls it, so nothing depends on the background having got there first.
 */
export async function redrawPostersOf(
  services: Services,
  workspaceId: string,
  postId: string,
  redraw: Redraw = posterRedrawer(services),
): Promise<void> {
  const ofPost = and(eq(posts.workspaceId, workspaceId), eq(posts.id, postId));
  for (;;) {
    const [next] = await services.db
      .select({ mediaId: postMedia.mediaId, words: postMedia.posterWords })
      .from(postMedia)
      .innerJoin(posts, eq(posts.id, postMedia.postId))
      .where(and(ofPost, isPending))
      .limit(1);
    if (!next?.mediaId || !next.words) return;
    const { mediaId, words } = next;
    const successor = await redraw(workspaceId, mediaId, words);
    await withWorkspaceLock(services, workspaceId, async ({ db }) => {
      // Words that have changed again meanwhile are left for the next turn.
      const swapped = await db
        .update(postMedia)
        .set({ mediaId: successor, posterWords: null })
        .where(
          and(eq(postMedia.postId, postId), eq(postMedia.mediaId, mediaId), eq(postMedia.posterWords, words)),
        )
        .returning({ position: postMedia.position });
      if (swapped.length === 0) return;
      const cover = sql`(select media_id from ${postMedia} where post_id = ${postId} order by delivery_id is not null, position limit 1)`;
      // An edit that began before this would bring the old poster back.
      await db
        .update(posts)
        .set({ coverId: cover, version: sql`${posts.version} + 1` })
        .where(ofPost);
    });
  }
}

export const workspacesWithOldPosters = ({ db }: Services) =>
  db
    .selectDistinct({ id: posts.workspaceId })
    .from(postMedia)
    .innerJoin(posts, eq(posts.id, postMedia.postId))
    .where(isPending);

/** Redraws the posters of a workspace's soonest posts. One that fails holds up no other. */
export async function redrawPosters(
  services: Services,
  workspaceId: string,
  { signal }: JobAttempt,
): Promise<JobOutcome> {
  const waiting = await services.db
    .select({ id: posts.id })
    .from(postMedia)
    .innerJoin(posts, eq(posts.id, postMedia.postId))
    .where(and(eq(posts.workspaceId, workspaceId), isPending))
    .groupBy(posts.id)
    .orderBy(min(posts.scheduledAt), posts.id);
  const redraw = posterRedrawer(services);
  let [redrawn, failed] = [0, 0];

  async function drawInOrder(): Promise<void> {
    while (redrawn < POSTS_PER_TURN && !signal.aborted) {
      const post = waiting.shift();
      if (!post) return;
      try {
        await redrawPostersOf(services, workspaceId, post.id, redraw);
        redrawn += 1;
      } catch (error) {
        failed += 1;
        services.log.error({ err: error }, 'A poster could not be redrawn');
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, drawInOrder));
  if (waiting.length > 0) return 'more';
  return failed > 0 ? 'retry' : 'done';
}
