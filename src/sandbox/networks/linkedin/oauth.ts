import type { FastifyInstance } from 'fastify';
import { count } from '../../core/counters.ts';
import { isSandboxApp, secretOf } from '../../core/credentials.ts';
import { removeApp, type Grant } from '../../core/grants.ts';
import { ledgerOf } from '../../core/oauth.ts';
import { Refusal } from '../../core/refusal.ts';
import { asParams, textOf, type Params } from '../../core/request.ts';
import { DAY, MINUTE, SECOND, unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { oneAccountOf, serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import type { Account } from '../profiles.ts';
import { memberOf } from './accounts.ts';

type Ask = Applicant & { scopes: string[] };

const CODE_LIFE = 30 * MINUTE;
const ACCESS_LIFE = 60 * DAY;
const REFRESH_LIFE = 365 * DAY;

const SELF_SERVE_SCOPES = ['openid', 'profile', 'w_member_social'];
const PAGES_SCOPES = [
  'r_basicprofile',
  'r_member_postAnalytics',
  'r_organization_social',
  'r_organization_social_feed',
  'rw_organization_admin',
  'w_member_social',
  'w_member_social_feed',
  'w_organization_social',
  'w_organization_social_feed',
];

const codes = (world: World) => ledgerOf<{ redirectUri: string }>(world, 'linkedin', 'code');
const refreshTokens = (world: World) => ledgerOf(world, 'linkedin', 'refresh');
const grantedScopes = (world: World) => world.journal.table<string>('linkedin.scopes');
const sessions = (world: World) => world.journal.table<Account>('linkedin.session');

export const accessTokens = (world: World) => ledgerOf(world, 'linkedin', 'access');
export const lastSignedIn = (world: World) => sessions(world).get('current');

/** Such an app has the Community Management API. Any other has only the self-serve products. */
export const isPagesApp = (clientId: string) => clientId.includes('pages');

export function serveOAuth(app: FastifyInstance, world: World): void {
  serveConsent<Ask>(app, world, {
    route: '/oauth/v2/authorization',
    title: 'Connect a sample LinkedIn account',
    read: (query, applicant) => readAsk(world, query, applicant),
    ...oneAccountOf<Ask>(world, 'linkedin', (ask, account) => issueCode(world, ask, memberOf(account))),
  });

  app.post('/oauth/v2/accessToken', (request) => {
    const form = asParams(request.body);
    if (form.grant_type === 'refresh_token') count(world, 'linkedin.refresh');
    if (!request.headers['content-type']?.startsWith('application/x-www-form-urlencoded')) {
      throw invalid('The body must be application/x-www-form-urlencoded');
    }
    const clientId = required(form, 'client_id');
    if (!isSandboxApp(clientId) || required(form, 'client_secret') !== secretOf(clientId)) {
      throw new Refusal(401, { error: 'invalid_client', error_description: 'Client authentication failed' });
    }
    if (form.grant_type === 'authorization_code') return exchange(world, clientId, form);
    if (form.grant_type === 'refresh_token') return refresh(world, clientId, form);
    throw invalid('The parameter "grant_type" is missing or not supported');
  });
}

function readAsk(world: World, query: Params, applicant: Applicant): Ask {
  const { badRequest } = pageErrors(world);
  const scopes = (textOf(query, 'scope') ?? '').split(' ');
  const allowed = isPagesApp(applicant.clientId) ? PAGES_SCOPES : SELF_SERVE_SCOPES;
  const foreign = scopes.find((scope) => !allowed.includes(scope));
  if (query.response_type !== 'code') throw badRequest('response_type must be “code”.');
  if (foreign !== undefined) {
    throw badRequest(`scope must list this app’s scopes, with spaces between. “${foreign}” is not one.`);
  }
  return { ...applicant, scopes };
}

function issueCode(world: World, ask: Ask, member: Account): string {
  const key = `${ask.clientId}/${member.id}`;
  const scopes = ask.scopes.toSorted().join(' ');
  // Consent to another set of scopes voids the member's earlier tokens.
  if ((grantedScopes(world).get(key) ?? scopes) !== scopes) removeApp(world, member.id, ask.clientId);
  grantedScopes(world).put(key, scopes);
  sessions(world).put('current', member);
  return codes(world).issue({ ...ask, account: member }, CODE_LIFE, { redirectUri: ask.redirectUri });
}

function exchange(world: World, clientId: string, form: Params) {
  const code = required(form, 'code');
  const grant = codes(world).live(code);
  if (grant?.clientId !== clientId || grant.redirectUri !== required(form, 'redirect_uri')) {
    throw invalid('Unable to retrieve access token: the app or redirect uri does not match a live code');
  }
  codes(world).end(code);
  if (!isPagesApp(clientId)) return accessFor(world, grant);
  return {
    ...accessFor(world, grant),
    refresh_token: refreshTokens(world).issue(grant, REFRESH_LIFE, {}),
    refresh_token_expires_in: REFRESH_LIFE / SECOND,
  };
}

/** Using a refresh token does not lengthen its life. */
function refresh(world: World, clientId: string, form: Params) {
  const token = required(form, 'refresh_token');
  const grant = refreshTokens(world).live(token);
  if (grant?.clientId !== clientId) {
    throw invalid('The provided authorization grant or refresh token is invalid, expired or revoked');
  }
  return {
    ...accessFor(world, grant),
    refresh_token: token,
    refresh_token_expires_in: unixSeconds(grant.expiresAt - world.now()),
  };
}

function accessFor(world: World, grant: Grant) {
  return {
    access_token: accessTokens(world).issue(grant, ACCESS_LIFE, {}),
    expires_in: ACCESS_LIFE / SECOND,
    scope: grant.scopes.join(','),
  };
}

function required(form: Params, name: string): string {
  const value = textOf(form, name);
  if (!value) throw invalid(`A required parameter "${name}" is missing`);
  return value;
}

function invalid(description: string): Refusal {
  return new Refusal(400, { error: 'invalid_request', error_description: description });
}
