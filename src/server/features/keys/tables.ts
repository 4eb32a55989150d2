import { foreignKey, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { SCOPES } from '../../../domain/team/scopes.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { memberships } from '../workspaces/tables.ts';

/** A key, or a connection that was made by OAuth. Either acts as its maker, in one workspace. */
export const apiKeys = pgTable(
  'api_keys',
  {
    id: primaryId(),
    userId: uuid().notNull(),
    workspaceId: uuid().notNull(),
    name: text().notNull(),
    scopes: text({ enum: SCOPES }).array().notNull(),
    // A key has the first, and a connection the second.
    secretHash: text().unique('api_keys_secret'),
    clientId: text(),
    hint: text().notNull(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
    expiresAt: instant(),
    revokedAt: instant(),
  },
  (table) => [
    // It dies with its maker's membership, and does not return if they do.
    foreignKey({
      name: 'api_keys_membership',
      columns: [table.userId, table.workspaceId],
      foreignColumns: [memberships.userId, memberships.workspaceId],
    }).onDelete('cascade'),
    index('api_keys_member').on(table.userId, table.workspaceId),
    index('api_keys_workspace').on(table.workspaceId),
  ],
);
export type Key = typeof apiKeys.$inferSelect;

export const keyId = () => parentId(() => apiKeys.id);

export const keyActions = pgTable(
  'key_actions',
  {
    keyId: keyId(),
    position: integer().notNull().generatedByDefaultAsIdentity(),
    call: text().notNull(),
    words: text().notNull(),
    postId: uuid(),
    postText: text(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.keyId, table.position] })],
);

/** A write that was made under an idempotency key, so that a repeat gets the first answer. */
export const keptCalls = pgTable(
  'kept_calls',
  {
    keyId: keyId(),
    idempotencyKey: text().notNull(),
    inputHash: text().notNull(),
    // The same for every attempt at this call, and for no other call.
    fingerprint: text().notNull(),
    answer: jsonb().$type<object>(),
    // Null unless an attempt is running.
    runningSince: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.keyId, table.idempotencyKey] })],
);
