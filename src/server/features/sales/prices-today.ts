import { and, desc, eq, gt, inArray, or, sql } from 'drizzle-orm';
import { amountsIn } from '../../../domain/facts/reprice.ts';
import type { Offer } from '../../../domain/facts/stated.ts';
import { withoutOldPrice } from '../../../domain/sales/amounts.ts';
import { typedOffers } from '../../../domain/sales/typed-offers.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import { listProducts } from '../products/products.ts';
import type { Product } from '../products/tables.ts';
import type { Services } from '../services.ts';
import { getWorkspace } from '../workspaces/workspaces.ts';

const LONGEST_OFFER = 366 * DAY;

/** A product whose `price` is the one that holds today. */
export interface PricedProduct extends Product {
  /** Set while an offer runs: the product's own price, which may be empty, and the offer's last day. */
  offer: { usual: string; until: string } | null;
}

/** Every product, oldest first. */
export async function pricesToday(services: Services, workspaceId: string): Promise<PricedProduct[]> {
  const products = await listProducts(services.db, workspaceId);
  const offers = await runningOffers(services, workspaceId, products);
  return products.map((product) => {
    const offer = offers.find(({ id }) => id === product.id);
    const price = offer && withoutOldPrice(offer.price);
    if (!offer || !price || isNoDearer(product.price, price)) return { ...product, offer: null };
    return { ...product, price, offer: { usual: product.price, until: offer.until } };
  });
}

/**
 * The newest first. An offer runs once a post has announced it. One that the writer was told of also runs from its
 * first day if a post is on its way.
 */
async function runningOffers(
  { db, clock }: Services,
  workspaceId: string,
  products: Product[],
): Promise<Offer[]> {
  const { timeZone } = await getWorkspace(db, workspaceId);
  const today = dateIn(clock(), timeZone);
  const isOut = inArray(deliveries.state, ['published', 'shared']);
  const isComing = inArray(deliveries.state, ['scheduled', 'sending', 'processing']);
  const reachesToday = (list: 'offers' | 'days', last: 'until' | 'date') =>
    sql`exists (select from jsonb_array_elements(${deliveries.stated} -> ${list}::text) one
      where one ->> ${last}::text >= ${today})`;
  const copies = await db
    .select({
      stated: deliveries.stated,
      holds: deliveries.holds,
      // Null until it is out.
      text: sql<string | null>`case when ${isOut} then ${deliveryText} end`,
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(
      and(
        eq(deliveries.workspaceId, workspaceId),
        or(isOut, isComing),
        gt(deliveries.scheduledAt, after(clock(), -LONGEST_OFFER)),
        or(reachesToday('offers', 'until'), and(isOut, reachesToday('days', 'date'))),
      ),
    )
    .orderBy(desc(deliveries.scheduledAt));
  return copies
    .flatMap(({ stated, holds, text }) => {
      if (!stated) return [];
      if (text === null) return stated.offers.filter(({ from }) => from !== null && holds.length === 0);
      const isNew = ({ id }: Offer) => stated.offers.every((offer) => offer.id !== id);
      return [...stated.offers, ...typedOffers(text, stated, products).filter(isNew)];
    })
    .filter(({ from, until }) => until >= today && (from === null || from <= today));
}

/** The product's own price may have been cut since the offer was made. */
function isNoDearer(own: string, offered: string): boolean {
  const [[ownSum], [offeredSum]] = [amountsIn(own), amountsIn(offered)];
  return ownSum !== undefined && offeredSum !== undefined && ownSum <= offeredSum;
}
