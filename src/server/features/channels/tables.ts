import { boolean, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { NETWORKS, OUTLETS } from '../../../domain/networks/network.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { userId } from '../identity/tables.ts';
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

/** One visit to a network's consent page, and afterwards the accounts that it offered. */
export const connectAttempts = pgTable('connect_attempts', {
  id: primaryId(),
  workspaceId: workspaceId(),
  userId: userId(),
  network: text({ enum: NETWORKS }).notNull(),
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
