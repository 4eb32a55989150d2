import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { idList, instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const products = pgTable(
  'products',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    name: text().notNull(),
    // As a post states it, such as "KES 850 for 500g". Empty if it has none.
    price: text().notNull().default(''),
    details: text().notNull().default(''),
    // Its photos, the main one first.
    mediaIds: idList(),
    soldOut: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index('products_workspace').on(table.workspaceId, table.createdAt)],
);
export type Product = typeof products.$inferSelect;
