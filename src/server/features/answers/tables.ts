import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const savedReplies = pgTable(
  'saved_replies',
  { id: primaryId(), workspaceId: workspaceId(), text: text().notNull(), createdAt: instant().notNull() },
  (table) => [index('saved_replies_workspace').on(table.workspaceId)],
);
