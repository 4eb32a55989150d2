import { and, eq, getTableColumns, inArray, sql, type SQL } from 'drizzle-orm';
import { MAX_PRODUCT_PHOTOS, MAX_PRODUCTS, sameName } from '../../../domain/brand/products.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import { getMedia } from '../media/media.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { products, type Product } from './tables.ts';

type Field = 'name' | 'price' | 'details' | 'mediaIds' | 'soldOut';
export type ProductChanges = { [Name in Field]?: Product[Name] | undefined };

// A file that was deleted drops out as the row is read, so deleting one need not lock any product.
const COLUMNS = {
  ...getTableColumns(products),
  mediaIds: sql<string[]>`array(
    select photo.id::text from unnest(products.media_ids) with ordinality photo(id, place)
    where exists (select from media where media.id = photo.id) order by photo.place)`,
};

function readProducts(db: Db, workspaceId: string, which?: SQL): Promise<Product[]> {
  return db
    .select(COLUMNS)
    .from(products)
    .where(and(eq(products.workspaceId, workspaceId), which))
    .orderBy(products.createdAt, products.id);
}

/** Oldest first. */
export const listProducts = (db: Db, workspaceId: string) => readProducts(db, workspaceId);

export const productsShowing = (db: Db, workspaceId: string, mediaId: string) =>
  readProducts(db, workspaceId, sql`${mediaId}::uuid = any(${products.mediaIds})`);

/** In the order given. */
export async function getProducts(db: Db, workspaceId: string, ids: string[]): Promise<Product[]> {
  const found = ids.length > 0 ? await readProducts(db, workspaceId, inArray(products.id, ids)) : [];
  return ids.map((id) => among(found, id));
}

export function addProduct(
  services: Services,
  workspaceId: string,
  { name, price = '', details = '', mediaIds = [], soldOut = false }: ProductChanges & { name: string },
): Promise<Product> {
  return withProducts(services, workspaceId, async ({ db, clock }, all) => {
    const photos = await checkPhotos(db, workspaceId, mediaIds);
    refuseTwin(all, name);
    if (all.length >= MAX_PRODUCTS)
      throw conflict(
        'too_many_products',
        `A workspace holds at most ${MAX_PRODUCTS} products. Delete one that you no longer sell.`,
      );
    const createdAt = timeAfter(all.at(-1), clock());
    const row = { workspaceId, name, price, details, mediaIds: photos, soldOut, createdAt };
    return db.insert(products).values(row).returning().then(onlyRow);
  });
}

/** Adds as many as there is room for, within `withProducts`. The caller has checked their names and photos. */
export async function addWhileRoom(
  { db, clock }: Services,
  workspaceId: string,
  all: Product[],
  wanted: Pick<Product, 'name' | 'price' | 'mediaIds'>[],
): Promise<Product[]> {
  const first = timeAfter(all.at(-1), clock()).getTime();
  const rows = wanted
    .slice(0, MAX_PRODUCTS - all.length)
    .map((product, at) => ({ ...product, workspaceId, createdAt: new Date(first + at) }));
  return rows.length > 0 ? db.insert(products).values(rows).returning() : [];
}

/** Leaves alone what `changes` does not name. */
export function changeProduct(
  services: Services,
  workspaceId: string,
  id: string,
  changes: ProductChanges,
): Promise<{ before: Product; after: Product }> {
  return withProducts(services, workspaceId, async ({ db }, all) => {
    const before = among(all, id);
    const { name = before.name, price = before.price, details = before.details } = changes;
    const mediaIds = changes.mediaIds
      ? await checkPhotos(db, workspaceId, changes.mediaIds)
      : before.mediaIds;
    if (!sameName(name, before.name)) refuseTwin(all, name);
    const row = { name, price, details, mediaIds, soldOut: changes.soldOut ?? before.soldOut };
    await db.update(products).set(row).where(eq(products.id, before.id));
    return { before, after: { ...before, ...row } };
  });
}

export function deleteProduct(services: Services, workspaceId: string, id: string): Promise<void> {
  return withProducts(services, workspaceId, async ({ db }, all) => {
    await db.delete(products).where(eq(products.id, among(all, id).id));
  });
}

/** Changes to one workspace's products take turns, so that its limit and its names hold. */
export function withProducts<Result>(
  outer: Services,
  workspaceId: string,
  work: (services: Services, all: Product[]) => Promise<Result>,
): Promise<Result> {
  return withWorkspaceLock(outer, workspaceId, async (services) =>
    work(services, await listProducts(services.db, workspaceId)),
  );
}

/** The time of making is also the order, so no two products share one. */
export function timeAfter(previous: Pick<Product, 'createdAt'> | undefined, wanted: Date): Date {
  return previous && previous.createdAt >= wanted ? new Date(previous.createdAt.getTime() + 1) : wanted;
}

function among(all: Product[], id: string): Product {
  const product = all.find((one) => one.id === id.toLowerCase());
  if (!product) throw notFound('That product');
  return product;
}

function refuseTwin(all: Product[], name: string): void {
  const twin = all.find((one) => sameName(one.name, name));
  if (twin) throw conflict('product_exists', `You already have a product named "${twin.name}".`);
}

async function checkPhotos(db: Db, workspaceId: string, ids: string[]): Promise<string[]> {
  if (ids.length > MAX_PRODUCT_PHOTOS)
    throw badInput('too_many_photos', `A product has at most ${MAX_PRODUCT_PHOTOS} photos.`);
  const photos = new Set<string>();
  for (const id of ids) {
    const file = await getMedia(db, workspaceId, id);
    if (file.kind !== 'image')
      throw badInput('not_a_photo', `A product takes photos, and ${file.name} is a video.`);
    photos.add(file.id);
  }
  return [...photos];
}
