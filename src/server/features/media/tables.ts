import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, real, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const media = pgTable(
  'media',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    // Posters belong to their posts, and stay out of the gallery.
    origin: text({ enum: ['upload', 'poster'] }).notNull(),
    kind: text({ enum: ['image', 'video'] }).notNull(),
    name: text().notNull(),
    mimeType: text().notNull(),
    altText: text().notNull(),
    tags: text()
      .array()
      .notNull()
      .default(sql`'{}'`),
    width: integer().notNull(),
    height: integer().notNull(),
    bytes: bigint({ mode: 'number' }).notNull(),
    durationMs: integer(),
    videoCodec: text(),
    audioCodec: text(),
    frameRate: real(),
    // A video whose thumbnail is still the placeholder.
    needsThumbnail: boolean().notNull().default(false),
    // Networks that ask are told, whatever the post's own options say.
    madeWithAi: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index('media_gallery').on(table.workspaceId, table.origin, table.createdAt)],
);

/** A folder of storage whose rows are gone, until it is removed too. */
export const abandonedFolders = pgTable('abandoned_folders', { folder: text().primaryKey() });

/** Whether a network has fetched the public links that it was given for one call. */
export const linkTickets = pgTable('link_tickets', {
  id: primaryId(),
  state: text({ enum: ['unused', 'used', 'withdrawn'] }).notNull(),
  createdAt: instant().notNull(),
});
