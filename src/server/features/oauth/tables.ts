import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { keyId } from '../keys/tables.ts';

/** A client that registered itself. One whose id is an address is read from there, and has no row. */
export const oauthClients = pgTable('oauth_clients', {
  id: primaryId(),
  name: text().notNull(),
  redirectUris: text().array().notNull(),
  createdAt: instant().notNull(),
});

/** A connection's code, access tokens and refresh tokens. Which one it is shows in the token's prefix. */
export const oauthTokens = pgTable(
  'oauth_tokens',
  {
    tokenHash: text().primaryKey(),
    keyId: keyId(),
    // What must be shown with a code.
    proof: jsonb().$type<{ redirectUri: string; codeChallenge: string }>(),
    expiresAt: instant().notNull(),
    // A code or a refresh token works once. It is kept so that a second use, which means theft, is noticed.
    spentAt: instant(),
  },
  (table) => [index('oauth_tokens_key').on(table.keyId)],
);
