import { sql } from 'drizzle-orm';
import { timestamp, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';

export const primaryId = () => uuid().primaryKey().defaultRandom();
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
export const idList = () =>
  uuid()
    .array()
    .notNull()
    .default(sql`'{}'`);

/** The id of the row to which this one belongs. Deleting that row deletes this one. */
export const parentId = (parent: () => AnyPgColumn) =>
  uuid().notNull().references(parent, { onDelete: 'cascade' });
