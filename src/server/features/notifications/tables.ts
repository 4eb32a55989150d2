import { isNotNull } from 'drizzle-orm';
import { boolean, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { NEWS_TOPICS } from '../../../domain/team/account.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { userId } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** One member's copy of a piece of news about a workspace. */
export const notices = pgTable(
  'notices',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    userId: userId(),
    topic: text({ enum: NEWS_TOPICS }).notNull(),
    title: text().notNull(),
    body: text().notNull(),
    link: text().notNull(),
    once: text(),
    mailed: boolean().notNull(),
    // Set while it waits to be mailed together with others.
    mailAt: instant(),
    readAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('notices_newest').on(table.userId, table.createdAt),
    index('notices_to_mail').on(table.mailAt).where(isNotNull(table.mailAt)),
    uniqueIndex('notices_once').on(table.workspaceId, table.userId, table.once),
  ],
);
