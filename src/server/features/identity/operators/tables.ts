import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../infra/db/columns.ts';
import { userId, users } from '../tables.ts';

/** The accounts that may use the console. */
export const operators = pgTable('operators', {
  userId: userId().primaryKey(),
  since: instant().notNull(),
  /** Not granted by anyone: the first account of an install that is not live. */
  untilLive: boolean().notNull().default(false),
  /** When they last had the console on screen. */
  seenAt: instant(),
});

/** What operators did. An entry outlives the account that it is about, and then names nobody. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    position: integer().primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    /** The operator's username; null for the command line. */
    actor: text(),
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    action: text().notNull(),
    reason: text(),
  },
  (table) => [index('audit_entries_user').on(table.userId)],
);
