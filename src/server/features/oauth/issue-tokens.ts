import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HOUR } from '../../../domain/time/durations.ts';
import { badInput } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { renewConnection } from '../keys/keys.ts';
import type { Key } from '../keys/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { findRegistered } from './clients.ts';
import { withLibrary, type Model } from './library.ts';
import { GRANTS, isOurResource } from './metadata.ts';
import { findToken, spendToken, storeToken, TOKEN_LIFE } from './tokens.ts';

const REFRESHES: RateLimit = { name: 'oauth-refresh', what: 'new tokens', max: 60, windowMs: HOUR };
// The library asks for a code's expiry, which `findToken` has checked already.
const NOT_YET = new Date(8e15);

export const formFields = z.record(z.string(), z.string()).catch({});

/** Trades a code or a refresh token for a new pair of tokens. */
export async function issueTokens(
  services: Services,
  origin: string,
  request: FastifyRequest,
): Promise<unknown> {
  // A connection's scopes are the user's choice, and a client that repeats its own wish must not be refused.
  const { scope: _, ...body } = formFields.parse(request.body);
  if (!isOurResource(origin, body.resource))
    throw badInput('invalid_target', 'Tokens are issued only for /mcp on this site.');
  // OAuth 2.1 lets a client leave this out, since PKCE already ties the code to it.
  body.redirect_uri ||= (await findToken(services, 'code', body.code))?.proof?.redirectUri ?? '';
  const given = { method: 'POST', headers: request.headers, query: {}, body };
  return withLibrary(modelOf(services), given, async (server, asked, response) => {
    await server.token(asked, response);
    return response.body as unknown;
  });
}

/** The library's `user` is the connection. */
const grantOf = (connection: Key) => ({
  client: { id: connection.clientId ?? '', grants: GRANTS },
  user: connection,
  scope: connection.scopes,
});

function modelOf(services: Services): Model {
  return {
    // A client's address was read at the consent, and each token is bound to it.
    getClient: async (id) =>
      (URL.canParse(id) || (await findRegistered(services.db, id))) && { id, grants: GRANTS },

    async getAuthorizationCode(authorizationCode) {
      const found = await findToken(services, 'code', authorizationCode);
      return (
        found?.proof && {
          ...grantOf(found.connection),
          ...found.proof,
          authorizationCode,
          expiresAt: NOT_YET,
        }
      );
    },
    revokeAuthorizationCode: ({ authorizationCode }) => spendToken(services, 'code', authorizationCode),

    async getRefreshToken(refreshToken) {
      const found = await findToken(services, 'refresh', refreshToken);
      if (found) await countAttempt(services, REFRESHES, found.connection.id);
      return found && { ...grantOf(found.connection), refreshToken };
    },
    revokeToken: ({ refreshToken }) => spendToken(services, 'refresh', refreshToken),

    saveToken: (token, client, user) =>
      inTransaction(services, async (within) => {
        const keyId = (user as Key).id;
        const { accessToken, refreshToken } = token as Record<'accessToken' | 'refreshToken', string>;
        await renewConnection(within, keyId, TOKEN_LIFE.refresh);
        await storeToken(within, 'access', accessToken, { keyId });
        await storeToken(within, 'refresh', refreshToken, { keyId });
        return { ...token, accessToken, client, user };
      }),
  };
}
