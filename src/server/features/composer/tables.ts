import { sql } from 'drizzle-orm';
import { pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const hashtagSets = pgTable(
  'hashtag_sets',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    name: text().notNull(),
    // Not "hashtags": a data download leaves out every column with "hash" in its name.
    tags: text().array().notNull(),
  },
  (table) => [uniqueIndex('hashtag_sets_name').on(table.workspaceId, sql`lower(${table.name})`)],
);
