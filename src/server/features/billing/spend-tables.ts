import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { CAP_HOLDERS, SPEND_ITEMS, SPEND_SERVICES } from '../../../domain/billing/spend.ts';
import { userId } from '../identity/tables.ts';

/** One thing that a customer's use is estimated to have cost the operator. */
export const spendEntries = pgTable(
  'spend_entries',
  {
    userId: userId(),
    /** Identifies what was paid for, so that a retry is not counted twice. */
    reference: text().notNull(),
    /** As `2027-01`, in Nairobi time. */
    month: text().notNull(),
    service: text({ enum: SPEND_SERVICES }).notNull(),
    item: text({ enum: SPEND_ITEMS }).notNull(),
    micros: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.reference] }),
    index('spend_entries_month').on(table.month, table.userId),
  ],
);

/** What the operator set as the most that one customer on a plan, or the site, may cost in a month. Null is a cap that was removed. */
export const spendCaps = pgTable(
  'spend_caps',
  {
    tier: text({ enum: CAP_HOLDERS }).notNull(),
    service: text({ enum: SPEND_SERVICES }).notNull(),
    micros: integer(),
  },
  (table) => [primaryKey({ columns: [table.tier, table.service] })],
);
