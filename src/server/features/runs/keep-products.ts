import { MAX_PRODUCT_PHOTOS, nameKey, PRODUCT_LENGTHS } from '../../../domain/brand/products.ts';
import { mayApprove } from '../../../domain/posts/approval.ts';
import { actorNow } from '../access/actor.ts';
import { loadFiles } from '../media/load-files.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { addWhileRoom, changeProduct, withProducts } from '../products/products.ts';
import type { Product } from '../products/tables.ts';
import { followChange } from '../rewording/follow-change.ts';
import type { Services } from '../services.ts';
import { getWorkspace } from '../workspaces/workspaces.ts';
import type { Joined } from './joined-topic.ts';
import type { Run, TopicRow } from './tables.ts';

/**
 * Saves as a product each offer that has a name and a price or photo, up to the limit on products. An
 * existing product gains the new photos and the price typed under them, if the run's author may change
 * products. Returns the columns for the topics.
 */
export function keepAsProducts(services: Services, run: Run, topics: Joined[]) {
  const { workspaceId } = run;
  return withProducts(services, workspaceId, async (within, all) => {
    const { db } = within;
    const actor = await actorNow(db, await getWorkspace(db, workspaceId), run.authorId);
    const before = await loadFacts(db, workspaceId);
    const filesOf = await loadFiles(
      db,
      workspaceId,
      topics.flatMap(({ newPhotos }) => newPhotos),
    );
    const byName = new Map(all.map((product) => [nameKey(product.name), product]));
    const fresh = new Map<string, Pick<Product, 'name' | 'price' | 'mediaIds'>>();

    for (const { facts, newPhotos, ownPrice } of run.keepsProducts ? topics : []) {
      const { kind, name, date } = facts;
      if (kind !== 'offer' || name === '' || name.length > PRODUCT_LENGTHS.name) continue;
      const known = byName.get(nameKey(name));
      const photos = filesOf(newPhotos).flatMap((file) => (file.kind === 'image' ? file.id : []));
      const mediaIds = [...new Set([...photos, ...(known?.mediaIds ?? [])])].slice(0, MAX_PRODUCT_PHOTOS);
      // A price with a last day is a sale's, and not the product's own.
      const price =
        ownPrice || (known?.price ?? (date || facts.price.length > PRODUCT_LENGTHS.price ? '' : facts.price));
      if (!known && (price || photos.length > 0) && !fresh.has(nameKey(name)))
        fresh.set(nameKey(name), { name, price, mediaIds });
      if (known && photos.length > 0 && mayApprove(actor.role))
        byName.set(
          nameKey(name),
          (await changeProduct(within, workspaceId, known.id, { price, mediaIds })).after,
        );
    }
    for (const product of await addWhileRoom(within, workspaceId, all, [...fresh.values()]))
      byName.set(nameKey(product.name), product);
    await followChange(within, actor, before);

    return topics.map(({ facts, mediaIds }) => {
      const product = facts.kind === 'offer' ? byName.get(nameKey(facts.name)) : undefined;
      return {
        facts,
        mediaIds: [...new Set(mediaIds)],
        ...linkTo(product),
        madeProduct: product !== undefined && fresh.has(nameKey(facts.name)),
      };
    });
  });
}

export const linkTo = (product: Product | undefined): Pick<TopicRow, 'productId' | 'productSeen'> => ({
  productId: product?.id ?? null,
  productSeen: product ? { name: product.name, price: product.price, mediaIds: product.mediaIds } : null,
});
