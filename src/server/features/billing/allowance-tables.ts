import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ALLOWANCES } from '../../../domain/billing/limits.ts';
import { TIERS } from '../../../domain/billing/plans.ts';
import { userId } from '../identity/tables.ts';

/**
 * How much of an allowance an owner used in one month or week, on one plan. Deleting a post or a file does
 * not lower it.
 */
export const allowanceUse = pgTable(
  'allowance_use',
  {
    userId: userId(),
    allowance: text({ enum: ALLOWANCES }).notNull(),
    /** The first day of the month or week, in Nairobi time. */
    period: text().notNull(),
    plan: text({ enum: [...TIERS, 'trial'] }).notNull(),
    used: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.allowance, table.period, table.plan] })],
);
