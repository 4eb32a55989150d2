import { doublePrecision, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../infra/db/columns.ts';

/** A wait that a network has named. The subject is a channel's id, or the network's name for the whole app. */
export const networkWaits = pgTable('network_waits', {
  subject: text().primaryKey(),
  until: instant().notNull(),
  reason: text().notNull(),
});

/** Counters that every process adds to, so that one scrape sees all workers. */
export const metricTotals = pgTable(
  'metric_totals',
  {
    series: text().notNull(),
    labels: jsonb().$type<Record<string, string | number | undefined>>().notNull(),
    value: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.series, table.labels] })],
);
