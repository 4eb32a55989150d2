import type { FastifyInstance } from 'fastify';
import { count } from '../../core/counters.ts';
import { isSandboxApp, secretOf, sha256 } from '../../core/credentials.ts';
import { removalsOf, removeApp, type Grant } from '../../core/grants.ts';
import { ledgerOf } from '../../core/oauth.ts';
import { answerErrorsIn, Refusal } from '../../core/refusal.ts';
import { listOf, paramsOf, textOf, type Params } from '../../core/request.ts';
import { DAY, MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { oneAccountOf, serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import type { Account } from '../profiles.ts';

type Ask = Applicant & { scopes: string[]; query: Params };
type Code = { redirectUri: string; challenge?: string; isHashed: boolean; givesRefreshToken: boolean };

export const SCOPE_PREFIX = 'https://www.googleapis.com/auth/';

const SCOPES = ['youtube.upload', 'youtube.readonly', 'youtube.force-ssl', 'yt-analytics.readonly'].map(
  (name) => SCOPE_PREFIX + name,
);
const ACCESS_LIFE = 3599 * SECOND;
const REFRESH_LIFE = 3650 * DAY;

const codes = (world: World) => ledgerOf<Code>(world, 'youtube', 'code');
const refreshTokens = (world: World) => ledgerOf(world, 'youtube', 'refresh');
export const accessTokens = (world: World) => ledgerOf(world, 'youtube', 'access');

export function serveAuthorize(app: FastifyInstance, world: World): void {
  serveConsent<Ask>(app, world, {
    route: '/o/oauth2/v2/auth',
    title: 'Connect a sample YouTube channel',
    read(query, applicant) {
      const { badRequest } = pageErrors(world);
      const scopes = (textOf(query, 'scope') ?? '').split(' ');
      if (query.response_type !== 'code') throw badRequest('response_type must be “code”.');
      if (scopes.some((scope) => !SCOPES.includes(scope)))
        throw badRequest('scope must list known scopes, with spaces between.');
      return { ...applicant, scopes, query };
    },
    ...oneAccountOf<Ask>(world, 'youtube', (ask, account) => issueCode(world, ask, account)),
  });
}

export function serveTokens(app: FastifyInstance, world: World): void {
  answerErrorsIn(app, {
    badRequest: (message) => oauthError('invalid_request', message),
    notFound: () => oauthError('not_found', 'Not Found', 404),
    serverError: () => oauthError('internal_failure', 'Backend Error', 500),
  });

  app.post('/token', (request) => {
    const form = paramsOf(request);
    if (form.grant_type === 'refresh_token') count(world, 'youtube.refresh');
    const clientId = textOf(form, 'client_id');
    if (!isSandboxApp(clientId) || form.client_secret !== secretOf(clientId))
      throw oauthError('invalid_client', 'Unauthorized', 401);
    if (form.grant_type === 'authorization_code') {
      const grant = spendCode(world, clientId, form);
      const refreshToken = grant.givesRefreshToken
        ? refreshTokens(world).issue(grant, REFRESH_LIFE, {})
        : undefined;
      return { ...access(world, grant), refresh_token: refreshToken };
    }
    if (form.grant_type !== 'refresh_token') throw oauthError('unsupported_grant_type', 'Invalid grant_type');
    const grant = refreshTokens(world).live(textOf(form, 'refresh_token'));
    if (grant?.clientId !== clientId) throw oauthError('invalid_grant', 'Token has been expired or revoked.');
    return access(world, grant);
  });

  app.post('/revoke', (request) => {
    count(world, 'youtube.revoke');
    const token = textOf(paramsOf(request), 'token');
    const grant = refreshTokens(world).live(token) ?? accessTokens(world).live(token);
    if (!grant) throw oauthError('invalid_token', 'Token expired or revoked');
    removeApp(world, grant.account.id, grant.clientId);
    return {};
  });
}

function issueCode(world: World, { query, ...ask }: Ask, account: Account): string {
  const visits = count(
    world,
    `youtube.consents/${account.id}/${ask.clientId}/${removalsOf(world, account.id, ask.clientId)}`,
  );
  return codes(world).issue({ ...ask, account }, 10 * MINUTE, {
    redirectUri: ask.redirectUri,
    challenge: textOf(query, 'code_challenge'),
    isHashed: query.code_challenge_method === 'S256',
    givesRefreshToken:
      query.access_type === 'offline' && (visits === 1 || listOf(query, 'prompt').includes('consent')),
  });
}

function spendCode(world: World, clientId: string, form: Params): Grant & Code {
  const text = textOf(form, 'code');
  const code = codes(world).live(text);
  if (code?.clientId !== clientId) throw oauthError('invalid_grant', 'Bad Request');
  codes(world).end(text);
  if (form.redirect_uri !== code.redirectUri) throw oauthError('redirect_uri_mismatch', 'Bad Request');
  const verifier = textOf(form, 'code_verifier') ?? '';
  if (
    code.challenge &&
    code.challenge !== (code.isHashed ? sha256(verifier).toString('base64url') : verifier)
  ) {
    throw oauthError('invalid_grant', 'Invalid code verifier.');
  }
  return code;
}

function access(world: World, grant: Grant) {
  const token = accessTokens(world).issue(grant, ACCESS_LIFE, {});
  return {
    access_token: token,
    expires_in: ACCESS_LIFE / SECOND,
    token_type: 'Bearer',
    scope: grant.scopes.join(' '),
  };
}

function oauthError(error: string, description: string, status = 400): Refusal {
  return new Refusal(status, { error, error_description: description });
}
