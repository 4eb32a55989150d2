import { index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { userId } from '../identity/tables.ts';

export const workspaces = pgTable('workspaces', {
  id: primaryId(),
  name: text().notNull(),
  timeZone: text().notNull(),
  createdAt: instant().notNull(),
});

export const workspaceId = () =>
  uuid()
    .notNull()
    .references(() => workspaces.id, { onDelete: 'cascade' });

export const memberships = pgTable(
  'memberships',
  { userId: userId(), workspaceId: workspaceId(), role: text({ enum: ['owner'] }).notNull() },
  (table) => [
    primaryKey({ columns: [table.userId, table.workspaceId] }),
    index('memberships_workspace').on(table.workspaceId),
  ],
);
