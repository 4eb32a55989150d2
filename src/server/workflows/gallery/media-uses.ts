import { countDistinct, desc, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { MediaUse } from '../../../contract/media.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { FINISHED_STATES, postStatus } from '../../../domain/posts/delivery.ts';
import { partsOf } from '../../../domain/posts/parts.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { brandOf } from '../../features/brand/brand.ts';
import { getMedia } from '../../features/media/media.ts';
import { posterDesigns } from '../../features/posters/tables.ts';
import { countPostsNeeding } from '../../features/posts/attachments.ts';
import { countCovered } from '../../features/posts/covers.ts';
import { deliveries, postMedia, posts } from '../../features/posts/tables.ts';
import { productsShowing } from '../../features/products/products.ts';
import { countInReview } from '../../features/runs/file-uses.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';

const MAX_LISTED = 100;
const EXCERPT_LENGTH = 200;

export const postIdsUsing = (db: Db, mediaId: string) =>
  db.select({ id: postMedia.postId }).from(postMedia).where(eq(postMedia.mediaId, mediaId));

/** The posts that use a file: first those that still need it, and among them the latest. */
export async function listMediaUses(db: Db, workspaceId: string, id: string) {
  await getMedia(db, workspaceId, id);
  const needsFile = sql<boolean>`bool_or(${notInArray(deliveries.state, FINISHED_STATES)})`;
  const listed = await db
    .select({
      id: posts.id,
      text: sql<string>`left(${posts.text}, ${EXCERPT_LENGTH})`,
      scheduledAt: posts.scheduledAt,
      needsFile,
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(inArray(posts.id, postIdsUsing(db, id)))
    .groupBy(posts.id)
    .orderBy(desc(needsFile), desc(posts.scheduledAt))
    .limit(MAX_LISTED);

  const byPost = groupBy(
    await db
      .select()
      .from(deliveries)
      .where(inArray(deliveries.postId, idsOf(listed))),
    ({ postId }) => postId,
  );
  const { total } = onlyRow(
    await db
      .select({ total: countDistinct(postMedia.postId) })
      .from(postMedia)
      .where(eq(postMedia.mediaId, id)),
  );
  const made = await db
    .select({ id: posterDesigns.mediaId })
    .from(posterDesigns)
    .where(eq(posterDesigns.photoId, id));
  const posters = idsOf(made);
  const showing = await productsShowing(db, workspaceId, id);
  return {
    total,
    needing: await countPostsNeeding(db, [id]),
    inReview: await countInReview(db, workspaceId, [id]),
    onPosters: (await countInReview(db, workspaceId, posters)) + (await countPostsNeeding(db, posters)),
    asCover: await countCovered(db, workspaceId, id),
    isLogo: (await brandOf(db, workspaceId)).logoMediaId === id.toLowerCase(),
    products: showing.map((product) => ({ id: product.id, name: product.name })),
    posts: listed.map((post): MediaUse => {
      const own = byPost.get(post.id) ?? [];
      const networks = [...new Set(own.map(({ network }) => network))];
      // Show the text of the unsent deliveries, to match the time that is shown.
      const sendings = own.map(({ state, ownText, scheduledAt }) => ({
        state,
        text: ownText,
        scheduledTime: scheduledAt.toISOString(),
      }));
      const text = firstCharacters(partsOf(post.text, sendings).at(-1)?.text ?? '', EXCERPT_LENGTH);
      return {
        ...post,
        text,
        networks,
        status: postStatus(own),
        scheduledAt: post.scheduledAt.toISOString(),
      };
    }),
  };
}
