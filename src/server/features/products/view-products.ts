import type { ProductItem } from '../../../contract/products.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { loadFiles } from '../media/load-files.ts';
import { toMediaItem } from '../media/media.ts';
import { getProducts, listProducts } from './products.ts';
import type { Product } from './tables.ts';

export async function viewProducts(db: Db, workspaceId: string): Promise<ProductItem[]> {
  return withPhotos(db, workspaceId, await listProducts(db, workspaceId));
}

export async function viewProduct(db: Db, workspaceId: string, id: string): Promise<ProductItem> {
  return onlyRow(await withPhotos(db, workspaceId, await getProducts(db, workspaceId, [id])));
}

async function withPhotos(db: Db, workspaceId: string, rows: Product[]): Promise<ProductItem[]> {
  const ids = rows.flatMap(({ mediaIds }) => mediaIds);
  const filesOf = await loadFiles(db, workspaceId, ids);
  return rows.map(({ id, name, price, details, mediaIds, soldOut }) => {
    const photos = filesOf(mediaIds).map(toMediaItem);
    return { id, name, price, details, mediaIds: idsOf(photos), photos, soldOut };
  });
}
