import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { ShopPage } from '../../../contract/shop-page.ts';
import type { Brand } from '../../../domain/brand/brand.ts';
import { nameKey, shownPrice } from '../../../domain/brand/products.ts';
import { OUTLETS } from '../../../domain/networks/network.ts';
import { formatPhone, readPhone } from '../../../domain/text/phone.ts';
import type { Db } from '../../infra/db/database.ts';
import { brandOf } from '../brand/brand.ts';
import type { Services } from '../services.ts';
import { findOrMakeLinks, isSandbox } from './order-links.ts';
import { pricesToday, type PricedProduct } from './prices-today.ts';
import { shops } from './tables.ts';

const PRODUCTS_PER_PAGE = 24;
// With the longest heading that a brand can have, these keep a page under 30 kB.
const PRODUCT_BYTES_PER_PAGE = 17_000;
const MARKUP_BYTES_PER_PRODUCT = 450;

export async function findPublishedShop(db: Db, address: string) {
  const [shop] = await db
    .select()
    .from(shops)
    .where(and(eq(shops.address, address.toLowerCase()), eq(shops.published, true)));
  return shop;
}

/** Undefined unless a page is published at this address. */
export async function readShopPage(
  services: Services,
  { origin, address }: { origin: string; address: string },
  query: Received<'GET /shop/:address', 'query'>,
): Promise<ShopPage | undefined> {
  const shop = await findPublishedShop(services.db, address);
  if (!shop) return undefined;
  const brand = await brandOf(services.db, shop.workspaceId);
  const all = await pricesToday(services, shop.workspaceId);
  const pages = intoPages(inShopOrder(all.filter((product) => matches(product, query.search))));
  const page = Math.min(query.page, pages.length);
  const shown = pages[page - 1] ?? [];
  const from = OUTLETS.find((outlet) => outlet === query.from.toLowerCase()) ?? null;

  const opens = brand.whatsapp ? 'whatsapp' : 'website';
  const orderable = brand.whatsapp || shop.website ? [null, ...shown.filter(({ soldOut }) => !soldOut)] : [];
  const credit = {
    postId: null,
    channelId: null,
    network: from,
    onShopPage: true,
    sandbox: await isSandbox(services, null),
  };
  const links = await findOrMakeLinks(
    services,
    shop.workspaceId,
    orderable.map((product) => ({
      ...credit,
      opens,
      productId: product?.id ?? null,
      productName: product?.name ?? null,
    })),
  );
  const orderUrls = new Map(links.map(({ productId, code }) => [productId, `/go/${code}`]));

  const path = `/shop/${shop.address}`;
  const pictureUrl = (id: string | null | undefined) => (id ? `${path}/pictures/${id}` : undefined);
  function urlOf(number: number, search = query.search): string {
    const kept = new URLSearchParams({
      ...(from && { from }),
      ...(search && { search }),
      page: String(number),
    });
    return `${path}?${kept.toString()}`;
  }
  return {
    name: brand.name || address,
    sells: brand.sells,
    place: brand.place,
    whatsapp: formatPhone(readPhone(brand.whatsapp) ?? brand.whatsapp),
    payment: paymentOf(brand),
    colour: brand.colours[0],
    logoUrl: pictureUrl(brand.logoMediaId),
    url: `${origin}${path}`,
    sharingImageUrl: sharingPictureOf(brand, all) && `${origin}${path}/sharing.jpg`,
    opens,
    chatUrl: orderUrls.get(null),
    products: shown.map(({ id, name, details, price, offer, soldOut, mediaIds }) => ({
      id,
      name,
      details,
      price: shownPrice(price),
      offer: offer && { ...offer, usual: shownPrice(offer.usual) },
      soldOut,
      pictureUrl: pictureUrl(mediaIds[0]),
      orderUrl: orderUrls.get(id),
    })),
    search:
      query.search || pages.length > 1 ? { words: query.search, from, allUrl: urlOf(1, '') } : undefined,
    paging: {
      page,
      of: pages.length,
      previousUrl: page > 1 ? urlOf(page - 1) : undefined,
      nextUrl: page < pages.length ? urlOf(page + 1) : undefined,
    },
  };
}

export const sharingPictureOf = ({ logoMediaId }: Brand, products: { mediaIds: string[] }[]) =>
  logoMediaId ?? products.flatMap(({ mediaIds }) => mediaIds.slice(0, 1)).at(-1);

const matches = ({ name, details }: PricedProduct, search: string) =>
  search.split(/\s+/).every((word) => nameKey(name + details).includes(nameKey(word)));

/** Offers first and what is sold out last. Otherwise the newest comes first. */
function inShopOrder(products: PricedProduct[]): PricedProduct[] {
  const rank = ({ soldOut, offer }: PricedProduct) => (soldOut ? 2 : offer ? 0 : 1);
  return products.toReversed().toSorted((a, b) => rank(a) - rank(b));
}

/** A page ends early if its products have long texts. There is always a first page. */
function intoPages(products: PricedProduct[]): PricedProduct[][] {
  let page: PricedProduct[] = [];
  let bytes = 0;
  const pages = [page];
  for (const product of products) {
    const own = bytesOf(product);
    if (page.length === PRODUCTS_PER_PAGE || bytes + own > PRODUCT_BYTES_PER_PAGE) {
      page = [];
      bytes = 0;
      pages.push(page);
    }
    page.push(product);
    bytes += own;
  }
  return pages;
}

/** The name is written twice, since the button's label has it too. An escaped character takes six bytes at most. */
function bytesOf({ name, details, price, offer }: PricedProduct): number {
  const texts = `${name}${name}${details}${price}${offer?.usual ?? ''}`;
  return MARKUP_BYTES_PER_PRODUCT + Buffer.byteLength(texts.replace(/[&<>"']/g, '&quot;'));
}

function paymentOf({ till, paybill, paybillAccount }: Brand): string {
  if (till) return `M-Pesa till ${till}`;
  return paybill && `M-Pesa paybill ${paybill}${paybillAccount && `, account ${paybillAccount}`}`;
}
