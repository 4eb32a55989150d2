import { index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { TEAMMATE_ROLES } from '../../../domain/team/roles.ts';
import { idList, instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** An invitation to several workspaces has a row in each, and they share one token. */
export const invites = pgTable(
  'invites',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    tokenHash: text().notNull(),
    role: text({ enum: TEAMMATE_ROLES }).notNull(),
    email: text(),
    // People who left the workspace after it was made, and whom it does not let back in.
    barredIds: idList(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index('invites_workspace').on(table.workspaceId),
    uniqueIndex('invites_token').on(table.tokenHash, table.workspaceId),
  ],
);
