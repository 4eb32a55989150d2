import type { Brand } from '../../../../domain/brand/brand.ts';
import type { Facts } from '../../../../domain/facts/stated.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import { brandOf } from '../../brand/brand.ts';
import { listProducts } from '../../products/products.ts';
import type { Product } from '../../products/tables.ts';

export interface WorkspaceFacts extends Facts {
  products: Product[];
}

/** The products and contacts. Read with the workspace locked, they stay true until the transaction ends. */
export async function loadFacts(db: Db, workspaceId: string): Promise<WorkspaceFacts & { contacts: Brand }> {
  return { products: await listProducts(db, workspaceId), contacts: await brandOf(db, workspaceId) };
}

/** Gives today, and the day on which a post of a given time is read: one that is overdue goes out today at best. */
export function calendarOf(now: Date, timeZone: string) {
  const today = dateIn(now, timeZone);
  return (scheduledAt: Date) => ({ today, day: scheduledAt > now ? dateIn(scheduledAt, timeZone) : today });
}
export type When = ReturnType<ReturnType<typeof calendarOf>>;
