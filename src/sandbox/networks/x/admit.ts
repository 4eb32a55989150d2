import type { FastifyReply } from 'fastify';
import { isLive } from '../../core/grants.ts';
import { spendQuota } from '../../core/quota.ts';
import { bearerOf } from '../../core/request.ts';
import { DAY, MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { forbidden, tooManyRequests, unauthorized } from './errors.ts';
import { accessTokens } from './grants.ts';

const READ = ['tweet.read', 'users.read'];
const WRITE = [...READ, 'tweet.write'];

/** Each limit is per person and app, for 15 minutes. */
const ENDPOINTS = {
  create: { scopes: WRITE, limit: 100 },
  delete: { scopes: WRITE, limit: 50 },
  upload: { scopes: ['media.write'], limit: 500 },
  metadata: { scopes: ['media.write'], limit: 500 },
  initialize: { scopes: ['media.write'], limit: 1875 },
  append: { scopes: ['media.write'], limit: 1875 },
  finalize: { scopes: ['media.write'], limit: 1875 },
  status: { scopes: ['media.write'], limit: 1000 },
  me: { scopes: READ, limit: 75 },
  lookUpOne: { scopes: READ, limit: 900 },
  lookUpMany: { scopes: READ, limit: 5000 },
  mentions: { scopes: READ, limit: 300 },
  hide: { scopes: [...READ, 'tweet.moderate.write'], limit: 50 },
  timeline: { scopes: READ, limit: 900 },
};

export type Endpoint = keyof typeof ENDPOINTS;

const POSTS_PER_APP_A_DAY = 10_000;

/** Checks a call's token, scopes and rate limits, and sets the headers that report the limits. */
export function admit(world: World, reply: FastifyReply, endpoint: Endpoint) {
  const token = bearerOf(reply.request) ?? '';
  const grant = accessTokens(world).get(token);
  if (!isLive(world, grant)) throw unauthorized();
  const { scopes, limit } = ENDPOINTS[endpoint];
  if (!scopes.every((scope) => grant.scopes.includes(scope))) throw forbidden('Forbidden');

  const spend = (header: string, key: string, allowance: number, period: number) => {
    const quota = spendQuota(world, `x/${grant.clientId}/${endpoint}/${key}`, allowance, period);
    reply.headers(limitHeaders(header, allowance, quota));
    if (!quota.allowed) throw tooManyRequests({});
  };
  spend('x-rate-limit', grant.account.id, limit, 15 * MINUTE);
  if (endpoint === 'create') spend('x-app-limit-24hour', 'app', POSTS_PER_APP_A_DAY, DAY);
  return { token, account: grant.account, clientId: grant.clientId };
}

/** The answer to a planned fault. Its wait is short, so that a person can watch the retry. */
export function briefRateLimit(world: World) {
  const quota = { remaining: 0, resetsAt: world.now() + 5 * SECOND };
  return tooManyRequests(limitHeaders('x-rate-limit', ENDPOINTS.create.limit, quota));
}

function limitHeaders(prefix: string, limit: number, quota: { remaining: number; resetsAt: number }) {
  return {
    [`${prefix}-limit`]: limit,
    [`${prefix}-remaining`]: quota.remaining,
    [`${prefix}-reset`]: Math.ceil(quota.resetsAt / SECOND),
  };
}
