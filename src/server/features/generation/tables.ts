import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** What the generator delivered, whether or not it was then saved. */
export const generatedPosts = pgTable(
  'generated_posts',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    runId: uuid().notNull(),
    network: text({ enum: NETWORKS }).notNull(),
    position: integer().notNull(),
    text: text().notNull(),
    repeat: boolean().notNull(),
    writer: text({ enum: ['templates', 'ai'] }).notNull(),
    suggestedAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('generated_posts_run').on(table.workspaceId, table.runId)],
);
