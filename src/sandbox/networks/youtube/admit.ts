import type { FastifyRequest } from 'fastify';
import { asParams, bearerOf, listOf } from '../../core/request.ts';
import { isRetired, settingsOf } from '../../core/settings.ts';
import type { World } from '../../core/world.ts';
import { GOOGLE_ERRORS, googleError, unauthenticated } from './errors.ts';
import { accessTokens, SCOPE_PREFIX } from './oauth.ts';

/** `youtube.force-ssl` covers every call. Each bucket is per app, for one day in Pacific time. */
const CALLS = {
  read: { scope: 'youtube.readonly', bucket: 'units', cost: 1, limit: 10_000 },
  stats: { scope: 'youtube.readonly', bucket: 'stats', cost: 1, limit: 10_000 },
  listComments: { scope: 'youtube.force-ssl', bucket: 'units', cost: 1, limit: 10_000 },
  write: { scope: 'youtube.force-ssl', bucket: 'units', cost: 50, limit: 10_000 },
  startUpload: { scope: 'youtube.upload', bucket: 'uploads', cost: 1, limit: 100 },
  sendBytes: { scope: 'youtube.upload', bucket: 'uploads', cost: 0, limit: 100 },
};

export function admit(world: World, request: FastifyRequest, call: keyof typeof CALLS) {
  const token = bearerOf(request) ?? '';
  const grant = accessTokens(world).live(token);
  if (!grant) throw unauthenticated();
  const { scope, bucket, cost, limit } = CALLS[call];
  if (![scope, 'youtube.force-ssl'].some((name) => grant.scopes.includes(SCOPE_PREFIX + name))) {
    throw googleError(
      403,
      'insufficientPermissions',
      'Request had insufficient authentication scopes.',
      'global',
      'PERMISSION_DENIED',
    );
  }
  if (cost > 0 && !settingsOf(world).quotasLifted) {
    const spent = world.journal.table<number>('youtube.quota');
    const day = new Date(world.now()).toLocaleDateString('en-CA', { timeZone: 'America/Los_Angeles' });
    const key = `${grant.clientId}/${bucket}/${day}`;
    const total = (spent.get(key) ?? 0) + cost;
    if (total > limit) throw bucket === 'uploads' ? uploadsUsedUp() : unitsUsedUp();
    spent.put(key, total);
  }
  return { account: grant.account, token };
}

/** How YouTube words the planned faults that pass with time. */
export function passingFaults(world: World, token: string) {
  return {
    network: 'youtube' as const,
    serverError: GOOGLE_ERRORS.serverError,
    rateLimit: () => googleError(429, 'rateLimitExceeded', 'Rate Limit Exceeded', 'usageLimits'),
    expireToken() {
      accessTokens(world).end(token);
      return unauthenticated();
    },
  };
}

export function partsOf(world: World, request: FastifyRequest, known: string[]): string[] {
  const parts = listOf(asParams(request.query), 'part');
  if (parts.length === 0) throw googleError(400, 'missingRequiredParameter', 'Required parameter: part');
  const unknown = parts.find((part) => part !== 'id' && (!known.includes(part) || isRetired(world, part)));
  if (unknown) throw googleError(400, 'unknownPart', `'${unknown}'`, 'youtube.part');
  return parts;
}

function uploadsUsedUp() {
  return googleError(
    429,
    'rateLimitExceeded',
    "Quota exceeded for quota metric 'Video Uploads' and limit 'Video Uploads per day'.",
  );
}

function unitsUsedUp() {
  return googleError(
    403,
    'quotaExceeded',
    'The request cannot be completed because you have exceeded your quota.',
    'youtube.quota',
  );
}
