import { and, countDistinct, eq, inArray, isNull, notInArray } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { groupBy, onlyRow } from '../../infra/db/rows.ts';
import type { Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { deliveries, postMedia } from './tables.ts';

/** Each post's files, in order. */
export async function attachmentsOf(db: Db, postIds: string[]): Promise<Map<string, Media[]>> {
  const rows = await db
    .select({ postId: postMedia.postId, file: media })
    .from(postMedia)
    .innerJoin(media, eq(media.id, postMedia.mediaId))
    .where(inArray(postMedia.postId, postIds))
    .orderBy(postMedia.position);
  return new Map(
    [...groupBy(rows, (row) => row.postId)].map(([postId, own]) => [postId, own.map((row) => row.file)]),
  );
}

/** How many posts may still have to send this file. */
export async function countPostsNeeding(db: Db, mediaId: string): Promise<number> {
  const rows = await db
    .select({ posts: countDistinct(postMedia.postId) })
    .from(postMedia)
    .innerJoin(deliveries, eq(deliveries.postId, postMedia.postId))
    .where(and(eq(postMedia.mediaId, mediaId), notInArray(deliveries.state, ['published', 'cancelled'])));
  return onlyRow(rows).posts;
}

export async function hasLostMedia(db: Db, postId: string): Promise<boolean> {
  return (await db.$count(postMedia, and(eq(postMedia.postId, postId), isNull(postMedia.mediaId)))) > 0;
}
