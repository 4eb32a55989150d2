import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import type { Actor } from './actor.ts';

/**
 * Counts one use by this actor, and refuses it past the limit. Background work is not counted. Call it
 * before any transaction, whose rollback would forget the use.
 */
export async function limitRate(services: Services, { userId, via }: Actor, limit: RateLimit): Promise<void> {
  if (userId && via.kind !== 'background') await countAttempt(services, limit, userId);
}
