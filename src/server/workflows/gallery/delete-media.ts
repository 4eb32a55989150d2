import { and, eq, inArray, lt, ne, notExists, notInArray, sql } from 'drizzle-orm';
import { FINISHED_STATES } from '../../../domain/posts/delivery.ts';
import { countOf } from '../../../domain/text/words.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Actor } from '../../features/access/actor.ts';
import { getMedia } from '../../features/media/media.ts';
import { removeFiles, removeMediaRows } from '../../features/media/remove-media.ts';
import { media } from '../../features/media/tables.ts';
import { cancelPost } from '../../features/posts/change-schedule.ts';
import { hasCover } from '../../features/posts/covers.ts';
import { dropCover } from '../../features/posts/deliveries/content.ts';
import { deliveries, postMedia } from '../../features/posts/tables.ts';
import { nextVersion } from '../../features/posts/update-posts.ts';
import { forgetFile } from '../../features/runs/file-uses.ts';
import { generatedPosts } from '../../features/runs/tables.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { inEachWorkspace } from '../../features/workspaces/prune-rows.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict } from '../../infra/errors.ts';
import { postIdsUsing } from './media-uses.ts';

const UNUSED_POSTER_LIFE = 14 * DAY;

/** Deletes a file, and returns the ids of the posts that were cancelled because they needed it. */
export async function deleteMedia(
  outer: Services,
  actor: Actor,
  id: string,
  { cancelPosts }: { cancelPosts: boolean },
): Promise<string[]> {
  const { removed, needing } = await withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const { db } = services;
    await getMedia(db, actor.workspace.id, id);
    const postIds = await lockPostsNeeding(db, id);
    if (postIds.length > 0 && !cancelPosts)
      throw conflict(
        'media_in_use',
        `This file is in ${countOf(postIds.length, 'post')} still to go out, which deleting it would cancel.`,
      );
    for (const postId of postIds) await cancelPost(services, actor, postId);
    await nextVersion(db, await dropCover(db, hasCover(actor.workspace.id, id)));
    await forgetFile(db, actor.workspace.id, id);
    return { needing: postIds, removed: await removeMediaRows(db, eq(media.id, id)) };
  });
  await removeFiles(outer, removed);
  return needing;
}

// The row locks keep a worker from claiming one of these posts meanwhile.
async function lockPostsNeeding(db: Db, mediaId: string): Promise<string[]> {
  const unpublished = await db
    .select({ postId: deliveries.postId, state: deliveries.state })
    .from(deliveries)
    .where(and(inArray(deliveries.postId, postIdsUsing(db, mediaId)), ne(deliveries.state, 'published')))
    .orderBy(deliveries.id)
    .for('update');
  const states = new Set(unpublished.map(({ state }) => state));
  if (states.has('sending') || states.has('processing'))
    throw conflict('media_being_sent', 'A post with this file is being sent. Try again once it is out.');
  if (states.has('unconfirmed'))
    throw conflict(
      'media_unconfirmed',
      'A post with this file is unconfirmed and may have to be sent again. Settle it in the Scheduler first.',
    );
  return [
    ...new Set(
      unpublished.filter(({ state }) => !FINISHED_STATES.includes(state)).map(({ postId }) => postId),
    ),
  ];
}

/** Posters of generated posts that nobody saved, once their run is gone. */
export async function pruneUnusedPosters(services: Services): Promise<void> {
  const { db, clock } = services;
  const unused = and(
    eq(media.origin, 'poster'),
    lt(media.createdAt, after(clock(), -UNUSED_POSTER_LIFE)),
    notExists(db.select().from(postMedia).where(eq(postMedia.mediaId, media.id))),
    notInArray(media.id, db.select({ id: sql`unnest(${generatedPosts.mediaIds})` }).from(generatedPosts)),
  );
  const removed = await inEachWorkspace(db, media, unused, removeMediaRows);
  await removeFiles(services, removed.flat());
}
