import { sql } from 'drizzle-orm';
import { timestamp, uuid } from 'drizzle-orm/pg-core';

export const primaryId = () => uuid().primaryKey().defaultRandom();
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
export const idList = () =>
  uuid()
    .array()
    .notNull()
    .default(sql`'{}'`);
