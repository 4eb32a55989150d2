import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import type { Actor } from './actor.ts';

// Some limits guard what the operator pays for, so making more keys must not lift them without end.
const KEYS_AT_FULL_RATE = 3;

/**
 * Counts one use by this actor, and refuses it past the limit. A key has its own count, so that a script cannot
 * lock its maker out. Background work is not counted. Call it before any transaction, whose rollback would forget
 * the use.
 */
export async function limitRate(services: Services, { userId, via }: Actor, limit: RateLimit): Promise<void> {
  if (!userId || via.kind === 'background') return;
  if (via.kind !== 'key') return countAttempt(services, limit, userId);
  await countAttempt(services, limit, via.id);
  await countAttempt(services, { ...limit, max: limit.max * KEYS_AT_FULL_RATE }, `keys of ${userId}`);
}
