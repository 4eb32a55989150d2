import { and, eq, lt, notExists } from 'drizzle-orm';
import { countOf } from '../../domain/text.ts';
import { after, DAY } from '../../domain/time.ts';
import { lockMedia, removeFiles, removeMediaRows } from '../features/media/remove-media.ts';
import { media } from '../features/media/tables.ts';
import { countPostsNeeding } from '../features/posts/attachments.ts';
import { postMedia } from '../features/posts/tables.ts';
import type { Services } from '../features/services.ts';
import { conflict, notFound } from '../infra/errors.ts';

const UNUSED_POSTER_LIFE = 14 * DAY;

export async function deleteMedia(services: Services, workspaceId: string, id: string): Promise<void> {
  const removed = await services.db.transaction(async (db) => {
    if (!(await lockMedia(db, workspaceId, id))) throw notFound('That file');
    const needing = await countPostsNeeding(db, id);
    if (needing > 0)
      throw conflict(
        'media_in_use',
        `This file is in ${countOf(needing, 'post')} still to go out. Cancel them in the Scheduler first.`,
      );
    return removeMediaRows(db, eq(media.id, id));
  });
  await removeFiles(services, removed);
}

/** Posters of generated posts that nobody saved. */
export async function pruneUnusedPosters(services: Services): Promise<void> {
  const { db, clock } = services;
  const unused = and(
    eq(media.origin, 'poster'),
    lt(media.createdAt, after(clock(), -UNUSED_POSTER_LIFE)),
    notExists(db.select().from(postMedia).where(eq(postMedia.mediaId, media.id))),
  );
  await removeFiles(services, await removeMediaRows(db, unused));
}
