import type { FastifyInstance } from 'fastify';
import { isSandboxApp, secretOf } from '../../core/credentials.ts';
import { paramsOf, textOf, type Params } from '../../core/request.ts';
import { DAY, HOUR, SECOND, unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { codes, issueToken, tokens, type Grant } from './grants.ts';
import { authenticate, flawIn, liveToken } from './graph/authenticate.ts';
import { deadToken, graphError, invalidParameter } from './graph/errors.ts';
import { VERSION } from './graph/router.ts';

export function serveTokens(app: FastifyInstance, world: World): void {
  app.route({
    method: ['GET', 'POST'],
    url: `${VERSION}/oauth/access_token`,
    handler(request) {
      const params = paramsOf(request);
      const clientId = authenticateApp(params);
      if (params.grant_type === 'client_credentials')
        return { access_token: `${clientId}|${secretOf(clientId)}`, token_type: 'bearer' };
      const longLived = params.grant_type === 'fb_exchange_token';
      const grant = longLived ? tokenToExtend(world, clientId, params) : spendCode(world, clientId, params);
      const life = longLived ? 60 * DAY : HOUR;
      const token = issueToken(world, { ...grant, kind: 'user', longLived, expiresAt: world.now() + life });
      return { access_token: token, token_type: 'bearer', expires_in: life / SECOND };
    },
  });

  app.get(`${VERSION}/debug_token`, (request) => {
    const { clientId } = authenticate(world, request);
    return { data: inspect(world, clientId, textOf(paramsOf(request), 'input_token') ?? '') };
  });
}

function authenticateApp(params: Params): string {
  const clientId = textOf(params, 'client_id');
  if (!isSandboxApp(clientId)) throw graphError(101, 'Error validating application. Invalid application ID.');
  if (params.client_secret !== secretOf(clientId)) throw graphError(1, 'Error validating client secret.');
  return clientId;
}

function spendCode(world: World, clientId: string, params: Params): Grant {
  const text = textOf(params, 'code') ?? '';
  const code = codes(world).get(text);
  if (code?.grant.clientId !== clientId) throw graphError(100, 'Invalid verification code format.');
  if (code.used) throw graphError(100, 'This authorization code has been used.');
  if (code.expiresAt <= world.now()) throw graphError(100, 'This authorization code has expired.');
  if (params.redirect_uri !== code.redirectUri) {
    throw graphError(
      100,
      'Error validating verification code. redirect_uri differs from the one in the dialog.',
    );
  }
  codes(world).put(text, { ...code, used: true });
  return code.grant;
}

function tokenToExtend(world: World, clientId: string, params: Params): Grant {
  const token = liveToken(world, textOf(params, 'fb_exchange_token') ?? '');
  if (token.clientId !== clientId) throw deadToken('The access token does not belong to this application.');
  if (token.kind !== 'user') throw invalidParameter('fb_exchange_token must be a user access token');
  return token;
}

function inspect(world: World, clientId: string, text: string) {
  const token = tokens(world).get(text);
  if (!token)
    return { is_valid: false, scopes: [], error: { code: 190, message: 'Invalid OAuth access token.' } };
  if (token.clientId !== clientId) throw invalidParameter('The App_id in the input_token did not match');
  const flaw = flawIn(world, token);
  return {
    app_id: clientId,
    type: token.kind.toUpperCase(),
    application: 'Sandbox app',
    is_valid: !flaw,
    issued_at: unixSeconds(token.issuedAt),
    expires_at: unixSeconds(token.expiresAt ?? 0),
    data_access_expires_at: unixSeconds(token.issuedAt + 90 * DAY),
    scopes: token.scopes,
    granular_scopes: token.scopes.map((scope) => ({ scope })),
    user_id: token.personId,
    profile_id: token.kind === 'page' ? token.pageIds[0] : undefined,
    error: flaw && { code: 190, ...flaw },
  };
}
