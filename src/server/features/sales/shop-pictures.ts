import { notFound } from '../../infra/errors.ts';
import { brandOf } from '../brand/brand.ts';
import { getMedia, type Media } from '../media/media.ts';
import { listProducts, productsShowing } from '../products/products.ts';
import type { Services } from '../services.ts';
import { findPublishedShop, sharingPictureOf } from './read-shop-page.ts';

/** Refuses every file that the published page does not show. */
export async function getShopPicture({ db }: Services, address: string, id: string): Promise<Media> {
  const shop = await findPublishedShop(db, address);
  if (!shop) throw notFound('That picture');
  const showing = await productsShowing(db, shop.workspaceId, id);
  const isShown =
    showing.some(({ mediaIds }) => mediaIds[0] === id) ||
    (await brandOf(db, shop.workspaceId)).logoMediaId === id;
  if (!isShown) throw notFound('That picture');
  return getMedia(db, shop.workspaceId, id);
}

export async function getSharingPicture({ db }: Services, address: string): Promise<Media> {
  const shop = await findPublishedShop(db, address);
  const id =
    shop && sharingPictureOf(await brandOf(db, shop.workspaceId), await listProducts(db, shop.workspaceId));
  if (!shop || !id) throw notFound('That picture');
  return getMedia(db, shop.workspaceId, id);
}
