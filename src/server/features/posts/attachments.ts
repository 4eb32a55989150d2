import { and, countDistinct, eq, inArray, notInArray, or, sql } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import type { PosterWords } from '../../../domain/posters/design.ts';
import { FINISHED_STATES } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { media } from '../media/tables.ts';
import { posterDesigns } from '../posters/tables.ts';
import { deliveries, postMedia, posts } from './tables.ts';

export const LOST_MEDIA =
  'A file of this post has been deleted from the gallery. Edit the post to choose its media again.';

export type Attachments = Awaited<ReturnType<typeof loadAttachments>>;

/** The files of these posts and of their variants, in order, by the id of the post or delivery that owns them. */
export async function filesByOwner(db: Db, postIds: string[]) {
  const { postId, deliveryId, posterWords } = postMedia;
  const rows = await db
    .select({ postId, deliveryId, words: posterWords, file: media })
    .from(postMedia)
    .leftJoin(media, eq(media.id, postMedia.mediaId))
    .where(inArray(postId, postIds))
    .orderBy(postMedia.position);
  return groupBy(rows, (row) => row.deliveryId ?? row.postId);
}

export async function loadAttachments(db: Db, postIds: string[]) {
  const byOwner = await filesByOwner(db, postIds);

  function ownedBy(id: string) {
    const own = byOwner.get(id) ?? [];
    return {
      media: own.flatMap(({ file }) => file ?? []),
      hasLostMedia: own.some(({ file }) => file === null),
      hasOldPoster: own.some(({ words }) => words !== null),
    };
  }
  return {
    ofPost: ownedBy,
    ofDelivery: ({ id, postId, hasOwnMedia }: { id: string; postId: string; hasOwnMedia: boolean }) =>
      ownedBy(hasOwnMedia ? id : postId),
  };
}

/** Adds files after those that the post has, and renews its cover. A null `deliveryId` means the post itself. */
export async function attach(
  db: Db,
  postId: string,
  files: { deliveryId: string | null; mediaId: string | null; posterWords?: PosterWords | null }[],
): Promise<void> {
  const kept = await db
    .select()
    .from(postMedia)
    .where(eq(postMedia.postId, postId))
    .orderBy(postMedia.position);
  const next = (kept.at(-1)?.position ?? -1) + 1;
  if (files.length > 0)
    await db
      .insert(postMedia)
      .values(files.map((file, index) => ({ ...file, postId, position: next + index })));

  const all = [...kept, ...files];
  const coverId = (all.find(({ deliveryId }) => deliveryId === null) ?? all[0])?.mediaId ?? null;
  await db
    .update(posts)
    .set({ coverId })
    .where(and(eq(posts.id, postId), sql`${posts.coverId} is distinct from ${coverId}`));
}

/** The posts that publish a file's alt text: with the file itself, or in a poster of it once that is redrawn. */
export function postIdsDescribedBy(db: Db, mediaId: string) {
  const posters = db
    .select({ id: posterDesigns.mediaId })
    .from(posterDesigns)
    .where(eq(posterDesigns.photoId, mediaId));
  return db
    .select({ id: postMedia.postId })
    .from(postMedia)
    .where(or(eq(postMedia.mediaId, mediaId), inArray(postMedia.mediaId, posters)));
}

/** How many posts may still have to send one of these files. */
export async function countPostsNeeding(db: Db, mediaIds: string[]): Promise<number> {
  const sendsIt = sql`${postMedia.deliveryId} is not distinct from case when ${deliveries.hasOwnMedia} then ${deliveries.id} end`;
  const rows = await db
    .select({ posts: countDistinct(postMedia.postId) })
    .from(postMedia)
    .innerJoin(deliveries, and(eq(deliveries.postId, postMedia.postId), sendsIt))
    .where(and(inArray(postMedia.mediaId, mediaIds), notInArray(deliveries.state, FINISHED_STATES)));
  return onlyRow(rows).posts;
}
