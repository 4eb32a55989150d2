import { boolean, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { NOTICE_TOPICS } from '../../../domain/account.ts';
import { MEMBER_ROLES, TEAMMATE_ROLES } from '../../../domain/roles.ts';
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
  {
    userId: userId(),
    workspaceId: workspaceId(),
    role: text({ enum: MEMBER_ROLES }).notNull(),
    position: integer().notNull().generatedByDefaultAsIdentity(),
    // The one that a call acts on when it names none. With none marked, it is the user's first.
    isCurrent: boolean().notNull().default(false),
    // When a plan has no room for all, the highest stay active.
    kept: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.workspaceId] }),
    index('memberships_workspace').on(table.workspaceId),
  ],
);

export const invites = pgTable(
  'invites',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    tokenHash: text().notNull().unique(),
    role: text({ enum: TEAMMATE_ROLES }).notNull(),
    email: text(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('invites_workspace').on(table.workspaceId)],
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
