import { and, eq, inArray } from 'drizzle-orm';
import type { ProductItem } from '../../../contract/products.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { toMediaItem } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { getProducts, listProducts } from './products.ts';
import type { Product } from './tables.ts';

export async function viewProducts(db: Db, workspaceId: string): Promise<ProductItem[]> {
  return withPhotos(db, workspaceId, await listProducts(db, workspaceId));
}

export async function viewProduct(db: Db, workspaceId: string, id: string): Promise<ProductItem> {
  return onlyRow(await withPhotos(db, workspaceId, await getProducts(db, workspaceId, [id])));
}

async function withPhotos(db: Db, workspaceId: string, rows: Product[]): Promise<ProductItem[]> {
  const ids = [...new Set(rows.flatMap(({ mediaIds }) => mediaIds))];
  const files = await db
    .select()
    .from(media)
    .where(and(eq(media.workspaceId, workspaceId), inArray(media.id, ids)));
  const items = new Map(files.map((file) => [file.id, toMediaItem(file)]));
  return rows.map(({ id, name, price, details, mediaIds, soldOut }) => {
    const photos = mediaIds.flatMap((mediaId) => items.get(mediaId) ?? []);
    return { id, name, price, details, mediaIds: photos.map((photo) => photo.id), photos, soldOut };
  });
}
