import { randomUUID } from 'node:crypto';
import { and, eq, notInArray, sql } from 'drizzle-orm';
import { nameKey } from '../../../domain/brand/products.ts';
import { conflict } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { timeAfter, withProducts } from './products.ts';
import { products, type Product } from './tables.ts';

type Listed = Pick<Product, 'name' | 'price'>;

/** Makes the workspace's products these, in this order. One that stays keeps its id, photos and details. */
export function matchProducts(services: Services, workspaceId: string, list: Listed[]): Promise<void> {
  return withProducts(services, workspaceId, async ({ db, clock }, all) => {
    const held = new Map(all.map((product) => [nameKey(product.name), product]));
    const seen = new Set<string>();
    const rows: Pick<Product, 'id' | 'workspaceId' | 'name' | 'price' | 'createdAt'>[] = [];
    for (const { name, price } of list) {
      const key = nameKey(name);
      if (seen.has(key)) throw conflict('product_exists', `Two products are named "${name}". Rename one.`);
      seen.add(key);
      const { id = randomUUID(), createdAt = clock() } = held.get(key) ?? {};
      rows.push({ id, workspaceId, name, price, createdAt: timeAfter(rows.at(-1), createdAt) });
    }

    const staying = rows.map(({ id }) => id);
    await db
      .delete(products)
      .where(and(eq(products.workspaceId, workspaceId), notInArray(products.id, staying)));
    if (rows.length === 0) return;
    await db
      .insert(products)
      .values(rows)
      .onConflictDoUpdate({
        target: products.id,
        set: { name: sql`excluded.name`, price: sql`excluded.price`, createdAt: sql`excluded.created_at` },
      });
  });
}
