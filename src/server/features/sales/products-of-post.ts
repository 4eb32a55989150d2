import { eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { posterDesigns } from '../posters/tables.ts';
import { deliveries, postMedia } from '../posts/tables.ts';
import type { Product } from '../products/tables.ts';

/** Those of `all` that a post states or, if it states none, those whose photos it shows, also inside a poster. */
export async function productsOfPost<One extends Product>(
  db: Db,
  postId: string,
  all: One[],
): Promise<One[]> {
  const copies = await db
    .select({ stated: deliveries.stated })
    .from(deliveries)
    .where(eq(deliveries.postId, postId));
  if (copies.length === 0) return [];
  const statedIds = new Set(
    copies
      .flatMap(({ stated }) => (stated ? [...stated.products, ...stated.offers] : []))
      .map(({ id }) => id),
  );
  const stated = all.filter(({ id }) => statedIds.has(id));
  if (stated.length > 0) return stated;

  const files = await db
    .select({ mediaId: postMedia.mediaId, photoId: posterDesigns.photoId })
    .from(postMedia)
    .leftJoin(posterDesigns, eq(posterDesigns.mediaId, postMedia.mediaId))
    .where(eq(postMedia.postId, postId));
  const shown = new Set(files.flatMap(({ mediaId, photoId }) => [mediaId, photoId]));
  return all.filter(({ mediaIds }) => mediaIds.some((id) => shown.has(id)));
}
