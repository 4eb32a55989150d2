import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

export const installation = pgTable('installation', {
  onlyRow: boolean().primaryKey().default(true),
  keyFingerprint: text().notNull(),
  workerSeenAt: instant(),
});

export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
