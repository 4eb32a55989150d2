import type { FastifyInstance, FastifyRequest } from 'fastify';
import { count } from '../../core/counters.ts';
import { isSandboxApp, secretOf } from '../../core/credentials.ts';
import { removeApp, type Grant } from '../../core/grants.ts';
import { ledgerOf } from '../../core/oauth.ts';
import { spendQuota } from '../../core/quota.ts';
import { Refusal } from '../../core/refusal.ts';
import { asParams, bearerOf, textOf, type Params } from '../../core/request.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { oneAccountOf, serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import { invalidToken, logId, rateLimited, tiktokError } from './errors.ts';

type Ask = Applicant & { scopes: string[] };

const ACCESS_LIFE = 2 * HOUR;
const REFRESH_LIFE = 180 * DAY;
const SCOPES = [
  'user.info.basic',
  'user.info.profile',
  'user.info.stats',
  'video.list',
  'video.publish',
  'video.upload',
];

const codes = (world: World) => ledgerOf<{ redirectUri: string }>(world, 'tiktok', 'code');
const refreshTokens = (world: World) => ledgerOf(world, 'tiktok', 'refresh');
export const accessTokens = (world: World) => ledgerOf(world, 'tiktok', 'access');

export function serveAuthorize(app: FastifyInstance, world: World): void {
  serveConsent<Ask>(app, world, {
    route: '/v2/auth/authorize/',
    appParameter: 'client_key',
    title: 'Connect a sample TikTok account',
    read(query, applicant) {
      const { badRequest } = pageErrors(world);
      const scopes = (textOf(query, 'scope') ?? '').split(',');
      if (query.response_type !== 'code') throw badRequest('response_type must be “code”.');
      if (/[?#]/.test(applicant.redirectUri)) throw badRequest('redirect_uri may have no query or fragment.');
      if (scopes.some((scope) => !SCOPES.includes(scope)))
        throw badRequest('scope must list known scopes, with commas between.');
      return { ...applicant, scopes };
    },
    ...oneAccountOf<Ask>(world, 'tiktok', (ask, account) =>
      codes(world).issue({ ...ask, account }, 5 * MINUTE, { redirectUri: ask.redirectUri }),
    ),
  });
}

export function serveTokens(app: FastifyInstance, world: World): void {
  app.post('/v2/oauth/token/', (request) => {
    const form = asParams(request.body);
    if (form.grant_type === 'refresh_token') count(world, 'tiktok.refresh');
    const grant = spend(world, authenticateApp(request), form);
    return {
      open_id: grant.account.id,
      scope: grant.scopes.join(),
      access_token: accessTokens(world).issue(grant, ACCESS_LIFE, {}),
      expires_in: ACCESS_LIFE / SECOND,
      refresh_token: refreshTokens(world).issue(grant, REFRESH_LIFE, {}),
      refresh_expires_in: REFRESH_LIFE / SECOND,
      token_type: 'Bearer',
    };
  });

  app.post('/v2/oauth/revoke/', (request) => {
    count(world, 'tiktok.revoke');
    const clientId = authenticateApp(request);
    const grant = accessTokens(world).live(textOf(asParams(request.body), 'token'));
    if (grant?.clientId !== clientId)
      throw oauthError('invalid_grant', 'The access token is invalid or expired.');
    removeApp(world, grant.account.id, clientId);
    return {};
  });
}

/** Checks a call's token and scope, and takes one of the calls that the token has each minute. */
export function admit(world: World, request: FastifyRequest, scope: string, callsAMinute: number) {
  const token = bearerOf(request) ?? '';
  const grant = accessTokens(world).live(token);
  if (!grant) throw invalidToken();
  requireScope(grant, scope);
  if (!spendQuota(world, `tiktok/${request.routeOptions.url}/${token}`, callsAMinute, MINUTE).allowed)
    throw rateLimited();
  return { ...grant, token };
}

export function requireScope({ scopes }: Grant, scope: string): void {
  if (!scopes.includes(scope))
    throw tiktokError(401, 'scope_not_authorized', `The user did not authorize ${scope}.`);
}

function authenticateApp(request: FastifyRequest): string {
  if (!request.headers['content-type']?.startsWith('application/x-www-form-urlencoded')) {
    throw oauthError(
      'invalid_request',
      'Only `application/x-www-form-urlencoded` is accepted as Content-Type.',
    );
  }
  const form = asParams(request.body);
  const clientId = textOf(form, 'client_key');
  if (isSandboxApp(clientId) && form.client_secret === secretOf(clientId)) return clientId;
  throw oauthError('invalid_client', 'Client key or secret is incorrect.');
}

function spend(world: World, clientId: string, form: Params): Grant {
  const isRefresh = form.grant_type === 'refresh_token';
  if (!isRefresh && form.grant_type !== 'authorization_code')
    throw oauthError('unsupported_grant_type', 'The grant type is unknown.');
  const ledger = isRefresh ? refreshTokens(world) : codes(world);
  const text = textOf(form, isRefresh ? 'refresh_token' : 'code');
  const grant = ledger.live(text);
  if (grant?.clientId !== clientId)
    throw oauthError('invalid_grant', 'The code or refresh token is invalid or expired.');
  if ('redirectUri' in grant && grant.redirectUri !== form.redirect_uri) {
    throw oauthError('invalid_request', 'Redirect_uri is not matched with the uri when requesting code.');
  }
  ledger.end(text);
  return grant;
}

/** TikTok may send these with HTTP 200, so the sandbox always does. */
function oauthError(error: string, description: string): Refusal {
  return new Refusal(200, { error, error_description: description, log_id: logId() });
}
