import { index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { users } from '../identity/tables.ts';
import { postId } from '../posts/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const reviewLinks = pgTable(
  'review_links',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    madeBy: parentId(() => users.id),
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
    linkId: parentId(() => reviewLinks.id),
    postId: postId(),
  },
  (table) => [
    primaryKey({ columns: [table.linkId, table.postId] }),
    index('review_link_posts_post').on(table.postId),
  ],
);
