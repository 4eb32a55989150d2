import { checkText } from '../../../domain/networks/check-post.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import { onlyOne } from '../../../domain/only-one.ts';
import { orderLineKind, withOrderLine } from '../../../domain/sales/order-line.ts';
import { bioLine, hasBioLink, linkLine } from '../../../domain/sales/order-words.ts';
import { brandOf } from '../brand/brand.ts';
import type { Delivery } from '../posts/tables.ts';
import { listProducts } from '../products/products.ts';
import type { Services } from '../services.ts';
import { orderLink } from './order-links.ts';
import { productsOfPost } from './products-of-post.ts';
import { shopOf } from './shops.ts';

/**
 * The line that goes under a delivery's text as it is sent, or null. A post keeps only the wish for a link, so
 * each copy of it gets a link of its own, and no link holds an old number.
 */
export async function writeOrderLine(
  services: Services,
  delivery: Delivery,
  content: PostContent,
): Promise<string | null> {
  const kind = orderLineKind(delivery.network, content);
  if (!kind) return null;
  const line = await (kind === 'link' ? lineWithLink : lineForBio)(services, delivery);
  const problems = checkText(delivery.network, withOrderLine(content.text, line), content.media.length > 0);
  return problems.length === 0 ? line : null;
}

async function lineWithLink(services: Services, { workspaceId, postId, channelId, network }: Delivery) {
  const all = await listProducts(services.db, workspaceId);
  const productId = onlyOne(await productsOfPost(services.db, postId, all))?.id ?? null;
  const address = await orderLink(services, { workspaceId, postId, channelId, network, productId });
  return address ? linkLine((await brandOf(services.db, workspaceId)).language, address) : null;
}

/** Only for a business that has an address to put in its bio. */
async function lineForBio({ db }: Services, { workspaceId }: Delivery) {
  return hasBioLink(await shopOf(db, workspaceId))
    ? bioLine((await brandOf(db, workspaceId)).language)
    : null;
}
