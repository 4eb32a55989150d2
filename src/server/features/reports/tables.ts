import { boolean, date, index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { channels } from '../channels/tables.ts';
import { userId, users } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

// Off in older rows, because whoever made them did not choose to show a business's takings.
const showsSales = () => boolean().notNull().default(false);

/** The name and logo on the reports of every workspace that this user owns. */
export const agencies = pgTable('agencies', {
  userId: userId().primaryKey(),
  name: text().notNull(),
  // A small PNG in base64. It belongs to no workspace, so it is in no gallery.
  logo: text(),
});

/** It holds no figures: they are read when the link is opened. */
export const reportLinks = pgTable(
  'report_links',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    madeBy: parentId(() => users.id),
    tokenHash: text().notNull().unique(),
    // So that the team can share it again.
    sealedToken: text().notNull(),
    firstDay: date().notNull(),
    lastDay: date().notNull(),
    channelId: uuid().references(() => channels.id, { onDelete: 'cascade' }),
    comments: text().notNull(),
    mailed: boolean().notNull(),
    showsSales: showsSales(),
    expiresAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('report_links_workspace').on(table.workspaceId)],
);

export const monthlyReports = pgTable('monthly_reports', {
  workspaceId: workspaceId().primaryKey(),
  madeBy: parentId(() => users.id),
  // Empty while it is off. The row stays, so that turning it on again cannot repeat a month.
  recipients: text().array().notNull(),
  // The first month that has not been reported, such as 2027-01.
  nextMonth: text().notNull(),
  // For the next report only.
  comments: text().notNull(),
  showsSales: showsSales(),
});

/** Addresses that have unsubscribed from a workspace's monthly report. The team cannot remove them. */
export const reportOptOuts = pgTable(
  'report_opt_outs',
  { workspaceId: workspaceId(), emailHash: text().notNull(), createdAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.workspaceId, table.emailHash] })],
);
