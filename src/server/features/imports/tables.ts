import { eq, sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { authorId } from '../identity/tables.ts';
import { media } from '../media/tables.ts';
import { posts } from '../posts/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';
import type { PlannedPost } from './planned-post.ts';

export const imports = pgTable(
  'imports',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    authorId: authorId(),
    // The key that began it, for its posts' history.
    keyName: text(),
    fileName: text().notNull(),
    state: text({ enum: ['running', 'done', 'undone'] }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('imports_latest').on(table.workspaceId, table.createdAt),
    uniqueIndex('imports_running')
      .on(table.workspaceId)
      .where(eq(table.state, sql`'running'`)),
  ],
);

const importId = () => parentId(() => imports.id);

/** A row is kept after its post is saved, since its fingerprint is how a later import knows it. */
export const importRows = pgTable(
  'import_rows',
  {
    importId: importId(),
    position: integer().notNull(),
    row: integer().notNull(),
    fingerprint: text().notNull(),
    // Null once the row is settled.
    planned: jsonb().$type<PlannedPost>(),
    postId: uuid().references(() => posts.id, { onDelete: 'cascade' }),
    problem: text(),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.position] }),
    index('import_rows_fingerprint').on(table.fingerprint),
    index('import_rows_post').on(table.postId),
  ],
);

/** What came of a link, so that one used by many rows is fetched once. */
export const importLinks = pgTable(
  'import_links',
  {
    importId: importId(),
    linkHash: text().notNull(),
    mediaId: uuid().references(() => media.id, { onDelete: 'cascade' }),
    problem: text(),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.linkHash] }),
    index('import_links_file').on(table.mediaId),
  ],
);
