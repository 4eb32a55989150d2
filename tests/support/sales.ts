import { vouchFor } from '../../src/server/features/identity/email-state.ts';
import { repeatingShop } from './again.ts';
import { tap } from './tap.ts';

export const LINKED = { options: { orderLink: true } };
let shops = 0;

/** A shop with products, and what tests of links and sales do as one. */
export async function openSeller(app, ...platforms: string[]) {
  const shop = await repeatingShop(app, ...platforms);
  await vouchFor(app.services.db, (await shop.whoAmI()).userId);
  const setShop = (body: object) => shop.attempt('PUT /api/shop', { body });
  return {
    ...shop,
    setShop,
    sell: (body: object) => shop.attempt('POST /api/sales', { body }),
    sales: () => shop.call('GET /api/sales'),
    async figuresOf({ id }) {
      await app.services.taps.flush();
      return shop.call('GET /api/posts/:id/sales', { params: { id } });
    },
    /** Gives the page's path. */
    async publishPage(brand = {}) {
      await shop.setBrand({ name: 'Viatu', ...brand });
      const address = `viatu-${(shops += 1)}`;
      await shop.call('PUT /api/shop', { body: { address, published: true } });
      return `/shop/${address}`;
    },
  };
}

export const on = (post, network = 'facebook') => post.deliveries.find((one) => one.network === network);
export const linkOf = (post, network?: string): string => /http\S+/.exec(on(post, network).orderLine)[0];
export const leadsTo = async (url: string) => decodeURIComponent((await tap(url)).headers.location);
