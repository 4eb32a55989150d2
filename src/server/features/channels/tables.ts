import { boolean, index, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { NETWORKS, OUTLETS } from '../../../domain/networks/network.ts';
import { idList, instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { userId, users } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const channels = pgTable(
  'channels',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    network: text({ enum: OUTLETS }).notNull(),
    remoteId: text().notNull(),
    name: text().notNull(),
    handle: text(),
    grantor: text().notNull(),
    sandbox: boolean().notNull(),
    // A disconnected channel keeps its row, so that its posts resume when it comes back.
    status: text({ enum: ['active', 'reconnect', 'disconnected'] }).notNull(),
    // Its network is beyond the plan's limit, so its posts wait.
    heldByPlan: boolean().notNull().default(false),
    // The user chose its network to stay active when the plan has no room for all.
    picked: boolean().notNull().default(false),
    sealedCredentials: text(),
    refreshingUntil: instant(),
    nextCheckAt: instant().notNull().defaultNow(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('channels_account').on(table.workspaceId, table.network, table.remoteId, table.sandbox),
    index('channels_remote').on(table.network, table.remoteId),
    index('channels_grantor').on(table.grantor),
    index('channels_check').on(table.status, table.nextCheckAt),
  ],
);

/** A link with which a client connects their own accounts, without a login. */
export const connectLinks = pgTable(
  'connect_links',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    madeBy: parentId(() => users.id),
    tokenHash: text().notNull().unique(),
    // So that the team can share it again.
    sealedToken: text().notNull(),
    // The accounts that were connected through it, which are the only ones that its page names.
    channelIds: idList(),
    expiresAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('connect_links_workspace').on(table.workspaceId)],
);

/** One visit to a network's consent page, and afterwards the accounts that it offered. */
export const connectAttempts = pgTable('connect_attempts', {
  id: primaryId(),
  workspaceId: workspaceId(),
  userId: userId(),
  network: text({ enum: NETWORKS }).notNull(),
  // The consent also covers the linked network, as Facebook's can cover Instagram.
  withLinked: boolean().notNull().default(false),
  // What the person chose to connect, where there is a choice: a Page, say, or their real account.
  kind: text(),
  // Both are set when a client began it. `userId` is then the link's maker.
  linkId: uuid().references(() => connectLinks.id, { onDelete: 'cascade' }),
  browserHash: text(),
  stateHash: text().unique('connect_attempts_state'),
  redirectUri: text().notNull(),
  sealedAccounts: text(),
  expiresAt: instant().notNull(),
});

/** A consent that we have yet to revoke at its network. The row stays after its workspace is deleted. */
export const revocations = pgTable('revocations', {
  id: primaryId(),
  grantor: text().notNull(),
  sealedChannel: text().notNull(),
  createdAt: instant().notNull(),
});

/** What a network told its client only once. */
export const networkNotes = pgTable(
  'network_notes',
  {
    topic: text().notNull(),
    id: text().notNull(),
    note: jsonb().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.topic, table.id] })],
);
