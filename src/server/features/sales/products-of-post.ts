import { eq, inArray } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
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
  return (await productsOfPosts(db, [postId]))(postId, all);
}

/** The same for many posts, in two statements. */
export async function productsOfPosts(db: Db, postIds: string[]) {
  const byPost = <Row extends { postId: string }>(rows: Row[]) => groupBy(rows, ({ postId }) => postId);
  const copies = byPost(
    await db
      .select({ postId: deliveries.postId, stated: deliveries.stated })
      .from(deliveries)
      .where(inArray(deliveries.postId, postIds)),
  );
  const files = byPost(
    await db
      .select({ postId: postMedia.postId, mediaId: postMedia.mediaId, photoId: posterDesigns.photoId })
      .from(postMedia)
      .leftJoin(posterDesigns, eq(posterDesigns.mediaId, postMedia.mediaId))
      .where(inArray(postMedia.postId, postIds)),
  );

  return <One extends Product>(postId: string, all: One[]): One[] => {
    const own = copies.get(postId);
    if (!own) return [];
    const statedIds = new Set(
      own.flatMap(({ stated }) => (stated ? [...stated.products, ...stated.offers] : [])).map(({ id }) => id),
    );
    const stated = all.filter(({ id }) => statedIds.has(id));
    if (stated.length > 0) return stated;
    const shown = new Set(files.get(postId)?.flatMap(({ mediaId, photoId }) => [mediaId, photoId]));
    return all.filter(({ mediaIds }) => mediaIds.some((id) => shown.has(id)));
  };
}
