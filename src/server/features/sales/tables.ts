import { isNotNull } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  numeric,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { OUTLETS } from '../../../domain/networks/network.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { authorId } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** What a tap or a sale is credited to. There are no foreign keys, so that figures outlive what they are about. */
const credit = () => ({
  postId: uuid(),
  channelId: uuid(),
  network: text({ enum: OUTLETS }),
  productId: uuid(),
  // As it was called then, for when the product has been deleted.
  productName: text(),
  onShopPage: boolean().notNull().default(false),
  sandbox: boolean().notNull(),
});

export const orderLinks = pgTable(
  'order_links',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    // What follows /go/. It is published in posts, so it is no secret.
    code: text().notNull().unique(),
    reference: text().notNull(),
    // Its credit and what it opens in one text, by which it is found again.
    subject: text().notNull(),
    opens: text({ enum: ['whatsapp', 'website'] }).notNull(),
    ...credit(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('order_links_reference').on(table.workspaceId, table.reference),
    uniqueIndex('order_links_subject').on(table.workspaceId, table.subject),
    index('order_links_post').on(table.postId).where(isNotNull(table.postId)),
  ],
);
export type OrderLink = typeof orderLinks.$inferSelect;

/** How often people opened a link on one of the workspace's days. Nothing is kept about who they were. */
export const linkTaps = pgTable(
  'link_taps',
  {
    linkId: parentId(() => orderLinks.id),
    // No foreign key: its lock on the workspace could deadlock the counter with the workspace's deletion.
    workspaceId: uuid().notNull(),
    day: date().notNull(),
    taps: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.linkId, table.day] }),
    index('link_taps_day').on(table.workspaceId, table.day),
  ],
);

/** A sale as a user recorded it. Undoing it deletes the row. */
export const sales = pgTable(
  'sales',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    ...credit(),
    reference: text(),
    inboxItemId: uuid(),
    quantity: integer().notNull(),
    // In shillings, for the whole quantity.
    amount: numeric({ precision: 12, scale: 2, mode: 'number' }).notNull(),
    // In the workspace's time zone.
    day: date().notNull(),
    authorId: authorId(),
    idempotencyKey: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('sales_day').on(table.workspaceId, table.day, table.createdAt),
    index('sales_post').on(table.postId).where(isNotNull(table.postId)),
    index('sales_inbox_item').on(table.inboxItemId).where(isNotNull(table.inboxItemId)),
    uniqueIndex('sales_idempotency').on(table.workspaceId, table.idempotencyKey),
  ],
);
export type Sale = typeof sales.$inferSelect;

export const shops = pgTable('shops', {
  workspaceId: workspaceId().primaryKey(),
  // What follows /shop/. It stays reserved while the page is not published.
  address: text().unique(),
  published: boolean().notNull().default(false),
  // The business's own online shop. When there is one, new order links open it and not WhatsApp.
  website: text().notNull().default(''),
  // By an operator. Until that is lifted, it can neither be published nor have a website.
  takenDown: boolean().notNull().default(false),
});
