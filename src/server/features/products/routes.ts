import { and, eq, inArray } from 'drizzle-orm';
import type { ProductItem } from '../../../contract/products.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Handlers } from '../handlers.ts';
import { toMediaItem } from '../media/media.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { addProduct, listProducts } from './products.ts';
import type { Product } from './tables.ts';

export const productHandlers = (services: Services) =>
  ({
    async 'GET /api/products'({ actor: { workspace } }) {
      const all = await listProducts(services.db, workspace.id);
      return { products: await withPhotos(services.db, workspace.id, all) };
    },

    async 'POST /api/products'({ actor: { workspace }, body }) {
      const added = await addProduct(services, workspace.id, body);
      return { product: onlyRow(await withPhotos(services.db, workspace.id, [added])) };
    },
  }) satisfies Partial<Handlers>;

export async function withPhotos(db: Db, workspaceId: string, rows: Product[]): Promise<ProductItem[]> {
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
