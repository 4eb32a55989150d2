import type { FastifyInstance, FastifyRequest } from 'fastify';
import { count } from '../../core/counters.ts';
import { isSandboxApp, newToken, secretOf, sha256 } from '../../core/credentials.ts';
import { ended, grantFor, isLive, type Grant } from '../../core/grants.ts';
import { Refusal } from '../../core/refusal.ts';
import { paramsOf, textOf, type Params } from '../../core/request.ts';
import { DAY, HOUR, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { accessTokens, codes, endAccessToken, refreshTokens } from './grants.ts';

const ACCESS_LIFE = 2 * HOUR;
const REFRESH_LIFE = 180 * DAY;

export function serveTokens(app: FastifyInstance, world: World): void {
  app.post('/2/oauth2/token', (request) => {
    const form = paramsOf(request);
    if (form.grant_type === 'refresh_token') count(world, 'x.refresh');
    const clientId = authenticateApp(request);
    if (form.grant_type === 'authorization_code') return issue(world, spendCode(world, clientId, form));
    if (form.grant_type === 'refresh_token') return issue(world, spendRefreshToken(world, clientId, form));
    throw invalid('Missing or unsupported parameter [grant_type].');
  });

  app.post('/2/oauth2/revoke', (request) => {
    count(world, 'x.revoke');
    const clientId = authenticateApp(request);
    const token = required(paramsOf(request), 'token');
    const refresh = refreshTokens(world).get(token);
    if (refresh?.clientId === clientId) {
      refreshTokens(world).put(token, ended(refresh));
      endAccessToken(world, refresh.accessToken);
    }
    if (accessTokens(world).get(token)?.clientId === clientId) endAccessToken(world, token);
    return { revoked: true };
  });
}

/** Every sandbox app has a secret, so each is a web app and must use Basic authentication. */
function authenticateApp(request: FastifyRequest): string {
  const encoded = /^Basic (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const [clientId, secret] = Buffer.from(encoded, 'base64').toString().split(':');
  if (isSandboxApp(clientId) && secret === secretOf(clientId)) return clientId;
  throw new Refusal(401, {
    error: 'unauthorized_client',
    error_description: 'Missing valid authorization header',
  });
}

function spendCode(world: World, clientId: string, form: Params): Grant {
  const code = required(form, 'code');
  const redirectUri = required(form, 'redirect_uri');
  const verifier = required(form, 'code_verifier');
  const grant = codes(world).get(code);
  if (!isLive(world, grant) || grant.clientId !== clientId) {
    throw invalid('Value passed for the authorization code was invalid.');
  }
  codes(world).put(code, ended(grant));
  if (redirectUri !== grant.redirectUri) {
    throw invalid('Value passed for the redirect uri did not match the uri of the authorization code.');
  }
  const challenge = grant.challengeMethod === 'S256' ? sha256(verifier).toString('base64url') : verifier;
  if (challenge !== grant.challenge) {
    throw invalid('Value passed for the code verifier did not match the code challenge.');
  }
  return grant;
}

function spendRefreshToken(world: World, clientId: string, form: Params): Grant {
  const token = required(form, 'refresh_token');
  const grant = refreshTokens(world).get(token);
  if (!isLive(world, grant) || grant.clientId !== clientId) {
    throw invalid('Value passed for the token was invalid.');
  }
  refreshTokens(world).put(token, ended(grant));
  return grant;
}

function issue(world: World, { clientId, account, scopes }: Grant) {
  const lasting = (life: number) => grantFor(world, { clientId, account, scopes }, life);
  const accessToken = newToken('x-access');
  const refreshToken = scopes.includes('offline.access') ? newToken('x-refresh') : undefined;
  accessTokens(world).put(accessToken, lasting(ACCESS_LIFE));
  if (refreshToken) refreshTokens(world).put(refreshToken, { ...lasting(REFRESH_LIFE), accessToken });
  return {
    token_type: 'bearer',
    expires_in: ACCESS_LIFE / SECOND,
    access_token: accessToken,
    refresh_token: refreshToken,
    scope: scopes.join(' '),
  };
}

function required(form: Params, name: string): string {
  const value = textOf(form, name);
  if (!value) throw invalid(`Missing required parameter [${name}].`);
  return value;
}

function invalid(description: string): Refusal {
  return new Refusal(400, { error: 'invalid_request', error_description: description });
}
