import type { FastifyReply } from 'fastify';
import { spendQuota } from '../../core/quota.ts';
import { Refusal } from '../../core/refusal.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';

type Window = [limit: number, period: number];

const POINTS_AN_HOUR: Window = [5000, HOUR];

const LIMITS = {
  calls: [[3000, 5 * MINUTE]],
  uploads: [[1000, DAY]],
  logins: [
    [300, DAY],
    [30, 5 * MINUTE],
  ],
  points: [[35_000, DAY], POINTS_AN_HOUR],
} satisfies Record<string, Window[]>;

export const POINTS = { create: 3, update: 2, delete: 1 };

/** `who` is an account's DID, or the caller's address. */
export function spend(
  world: World,
  reply: FastifyReply,
  name: keyof typeof LIMITS,
  who: string,
  cost = 1,
): void {
  for (const window of LIMITS[name]) {
    const [limit, period] = window;
    const quota = spendQuota(world, `bluesky/${name}/${who}/${period}`, limit, period, cost);
    if (!quota.allowed) throw rateLimited(world, window, quota.resetsAt);
    reply.headers(limitHeaders(window, quota.remaining, quota.resetsAt));
  }
}

/** The answer to a planned fault. Its wait is short, so that a person can watch the retry. */
export function briefRateLimit(world: World): Refusal {
  return rateLimited(world, POINTS_AN_HOUR, world.now() + 5 * SECOND);
}

function rateLimited(world: World, window: Window, resetsAt: number): Refusal {
  const body = { error: 'RateLimitExceeded', message: 'Rate Limit Exceeded' };
  // The reset is read against this date, so both come from the sandbox's clock.
  return new Refusal(429, body, {
    ...limitHeaders(window, 0, resetsAt),
    date: new Date(world.now()).toUTCString(),
  });
}

function limitHeaders([limit, period]: Window, remaining: number, resetsAt: number) {
  return {
    'ratelimit-limit': limit,
    'ratelimit-remaining': remaining,
    'ratelimit-reset': Math.ceil(resetsAt / SECOND),
    'ratelimit-policy': `${limit};w=${period / SECOND}`,
  };
}
