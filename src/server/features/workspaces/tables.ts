import { boolean, index, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { NOTICE_TOPICS } from '../../../domain/account.ts';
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

/** One member's copy of a piece of news about a workspace. */
export const notices = pgTable(
  'notices',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    userId: userId(),
    topic: text({ enum: NOTICE_TOPICS }).notNull(),
    title: text().notNull(),
    body: text().notNull(),
    link: text().notNull(),
    once: text(),
    mailed: boolean().notNull(),
    readAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('notices_newest').on(table.userId, table.createdAt),
    uniqueIndex('notices_once').on(table.workspaceId, table.userId, table.once),
  ],
);
