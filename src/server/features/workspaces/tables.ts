import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { MEMBER_ROLES } from '../../../domain/team/roles.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { userId } from '../identity/tables.ts';

export const workspaces = pgTable('workspaces', {
  id: primaryId(),
  name: text().notNull(),
  timeZone: text().notNull(),
  createdAt: instant().notNull(),
});

export const workspaceId = () => parentId(() => workspaces.id);

export const memberships = pgTable(
  'memberships',
  {
    userId: userId(),
    workspaceId: workspaceId(),
    role: text({ enum: MEMBER_ROLES }).notNull(),
    position: integer().notNull().generatedByDefaultAsIdentity(),
    // The one that the user last opened, where a new browser starts.
    isCurrent: boolean().notNull().default(false),
    // When the owner's plan has no room for every membership, those with the highest number stay active.
    kept: integer().notNull().default(0),
    // The owner has offered this member the workspace.
    offered: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.workspaceId] }),
    index('memberships_workspace').on(table.workspaceId),
  ],
);
