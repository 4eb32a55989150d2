import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { POST_EVENTS } from '../../../../domain/posts/approval.ts';
import { instant, primaryId } from '../../../infra/db/columns.ts';
import { authorId, users } from '../../identity/tables.ts';
import { workspaceId } from '../../workspaces/tables.ts';
import { postId } from '../tables.ts';

/** A workspace has a row here for as long as all its posts need approval. */
export const approvalRules = pgTable('approval_rules', { workspaceId: workspaceId().primaryKey() });

export const reviewLinks = pgTable(
  'review_links',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    madeBy: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    tokenHash: text().notNull().unique(),
    // So that the team can share it again.
    sealedToken: text().notNull(),
    reviewer: text().notNull(),
    expiresAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('review_links_workspace').on(table.workspaceId)],
);

export const reviewLinkPosts = pgTable(
  'review_link_posts',
  {
    linkId: uuid()
      .notNull()
      .references(() => reviewLinks.id, { onDelete: 'cascade' }),
    postId: postId(),
  },
  (table) => [
    primaryKey({ columns: [table.linkId, table.postId] }),
    index('review_link_posts_post').on(table.postId),
  ],
);

/** A post's history and comments. Its creation is read from the post itself. */
export const postEvents = pgTable(
  'post_events',
  {
    postId: postId(),
    position: integer().notNull().generatedByDefaultAsIdentity(),
    kind: text({ enum: POST_EVENTS }).notNull(),
    authorId: authorId(),
    // These two are set on what a client did, and outlive the link.
    linkId: uuid(),
    reviewer: text(),
    note: text(),
    // An edit that left what is sent as it was, and so made no new version for a client.
    sameContent: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.postId, table.position] })],
);
