import { and, eq, isNotNull, min, sql } from 'drizzle-orm';
import { SECOND } from '../../../../domain/time/durations.ts';
import type { OnStop } from '../../../infra/cleanup.ts';
import { repeat } from '../../../infra/repeat.ts';
import { posterRedrawer, type Redraw } from '../../posters/redraw.ts';
import { inTransaction, type Services } from '../../services.ts';
import { lockWorkspace } from '../../workspaces/lock-workspace.ts';
import { postMedia, posts } from '../tables.ts';

const POSTS_A_ROUND = 200;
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
    await inTransaction(services, async ({ db }) => {
      await lockWorkspace(db, workspaceId);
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

/** Redraws until none is left that can be, the soonest posts first. Says whether all went well. */
export async function redrawDuePosters(services: Services, signal?: AbortSignal): Promise<boolean> {
  for (let failures = 0; ;) {
    const due = await services.db
      .select({ id: posts.id, workspaceId: posts.workspaceId })
      .from(postMedia)
      .innerJoin(posts, eq(posts.id, postMedia.postId))
      .where(isPending)
      .groupBy(posts.id)
      .orderBy(min(posts.scheduledAt), posts.id)
      .offset(failures)
      .limit(POSTS_A_ROUND);
    if (due.length === 0 || signal?.aborted) return failures === 0;
    const redraw = posterRedrawer(services);
    const takeTurns = async () => {
      for (let post = due.shift(); post && !signal?.aborted; post = due.shift())
        await redrawPostersOf(services, post.workspaceId, post.id, redraw).catch((error: unknown) => {
          failures += 1;
          services.log.error({ err: error }, 'A poster could not be redrawn');
        });
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  }
}

export function startRedrawing(services: Services, onStop: OnStop): void {
  const closing = new AbortController();
  let restsUntil = 0;
  const stop = repeat({ name: 'Redrawing posters', everyMs: SECOND, log: services.log }, async () => {
    if (performance.now() < restsUntil) return;
    if (!(await redrawDuePosters(services, closing.signal))) restsUntil = performance.now() + 30 * SECOND;
  });
  onStop(() => {
    closing.abort();
    return stop();
  });
}
