import type { FastifyInstance } from 'fastify';
import { count } from '../../core/counters.ts';
import { isSandboxApp, secretOf } from '../../core/credentials.ts';
import type { Grant } from '../../core/grants.ts';
import { ledgerOf } from '../../core/oauth.ts';
import { Refusal } from '../../core/refusal.ts';
import { paramsOf, textOf, type Params } from '../../core/request.ts';
import { DAY, HOUR, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { oneAccountOf, serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import { deadToken, invalid } from './errors.ts';

type Ask = Applicant & { scopes: string[] };

const SHORT_LIFE = HOUR;
const LONG_LIFE = 60 * DAY;
const SCOPES = [
  'threads_basic',
  'threads_content_publish',
  'threads_delete',
  'threads_manage_insights',
  'threads_manage_mentions',
  'threads_manage_replies',
  'threads_read_replies',
] as const;

export type Scope = (typeof SCOPES)[number];

const codes = (world: World) => ledgerOf<{ redirectUri: string }>(world, 'threads', 'code');

/** Only a long-lived token has `refreshableAt`. */
export const tokens = (world: World) => ledgerOf<{ refreshableAt?: number }>(world, 'threads', 'access');

export function serveAuthorize(app: FastifyInstance, world: World): void {
  app.addHook('onSend', async (_request, reply) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string') reply.header('location', `${location}#_`);
  });
  serveConsent<Ask>(app, world, {
    route: '/oauth/authorize',
    title: 'Connect a sample Threads account',
    read: (query, applicant) => ({ ...applicant, scopes: readScopes(world, query) }),
    ...oneAccountOf<Ask>(world, 'threads', (ask, account) =>
      codes(world).issue({ ...ask, account }, SHORT_LIFE, { redirectUri: ask.redirectUri }),
    ),
  });
}

export function serveTokens(app: FastifyInstance, world: World): void {
  app.post('/oauth/access_token', (request, reply) => {
    const grant = spendCode(world, paramsOf(request));
    const token = tokens(world).issue(grant, SHORT_LIFE, {});
    // The id is a number here, and too large for JSON.parse to keep.
    return reply.type('application/json').send(`{"access_token":"${token}","user_id":${grant.account.id}}`);
  });

  app.get('/access_token', (request) => {
    const params = paramsOf(request);
    const grant = grantToRenew(world, params, 'th_exchange_token');
    if (params.client_secret !== secretOf(grant.clientId)) throw invalid('Error validating client secret.');
    if (grant.refreshableAt) throw invalid('The token is already long-lived.');
    return longLived(world, grant);
  });

  app.get('/refresh_access_token', (request) => {
    count(world, 'threads.refresh');
    const grant = grantToRenew(world, paramsOf(request), 'th_refresh_token');
    if ((grant.refreshableAt ?? Infinity) > world.now()) {
      throw invalid('Only a long-lived token that is at least 24 hours old can be refreshed.');
    }
    return longLived(world, grant);
  });
}

function readScopes(world: World, query: Params): string[] {
  const { badRequest } = pageErrors(world);
  const scopes = (textOf(query, 'scope') ?? '').split(',');
  const unknown = scopes.find((scope) => !SCOPES.some((known) => known === scope));
  if (query.response_type !== 'code') throw badRequest('response_type must be “code”.');
  if (unknown !== undefined) {
    throw badRequest(`scope must list known scopes, with commas between. “${unknown}” is not one.`);
  }
  if (!scopes.includes('threads_basic')) throw badRequest('scope must include threads_basic.');
  return scopes;
}

function spendCode(world: World, form: Params): Grant {
  const refuse = (message: string) =>
    new Refusal(400, { error_type: 'OAuthException', code: 400, error_message: message });
  const clientId = textOf(form, 'client_id');
  const code = textOf(form, 'code');
  if (!isSandboxApp(clientId) || form.client_secret !== secretOf(clientId)) {
    throw refuse('Invalid client_id or client_secret');
  }
  if (form.grant_type !== 'authorization_code') throw refuse('grant_type must be authorization_code');
  const grant = codes(world).live(code);
  if (grant?.clientId !== clientId) throw refuse('Matching code was not found or was already used');
  if (form.redirect_uri !== grant.redirectUri)
    throw refuse('redirect_uri is not the one that was authorized');
  codes(world).end(code);
  return grant;
}

function grantToRenew(world: World, params: Params, grantType: string) {
  if (params.grant_type !== grantType) throw invalid(`grant_type must be ${grantType}.`);
  const grant = tokens(world).live(textOf(params, 'access_token'));
  if (!grant) throw deadToken();
  return grant;
}

function longLived(world: World, grant: Grant) {
  return {
    access_token: tokens(world).issue(grant, LONG_LIFE, { refreshableAt: world.now() + DAY }),
    token_type: 'bearer',
    expires_in: LONG_LIFE / SECOND,
  };
}
