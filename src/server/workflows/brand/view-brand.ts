import { textModelOf } from '../../features/ai/text-model.ts';
import { brandOf } from '../../features/brand/brand.ts';
import { getMedia, toMediaItem } from '../../features/media/media.ts';
import { listProducts } from '../../features/products/products.ts';
import type { Services } from '../../features/services.ts';
import type { Db } from '../../infra/db/database.ts';

export async function viewBrand(services: Services, workspaceId: string) {
  const { db } = services;
  const brand = { ...(await brandOf(db, workspaceId)), products: await priceList(db, workspaceId) };
  const logo = brand.logoMediaId ? toMediaItem(await getMedia(db, workspaceId, brand.logoMediaId)) : null;
  return { brand, logo, hasModel: (await textModelOf(services)) !== undefined };
}

export const priceList = async (db: Db, workspaceId: string) =>
  (await listProducts(db, workspaceId)).map(({ name, price }) => ({ name, price }));
