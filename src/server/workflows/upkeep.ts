import { pruneConnectAttempts } from '../features/channels/connect-attempts.ts';
import { pruneSessions } from '../features/identity/sessions.ts';
import type { Services } from '../features/services.ts';
import { pruneRateLimits } from '../infra/rate-limit.ts';
import { pruneUnusedPosters } from './delete-media.ts';

/** Removes what has expired. */
export async function upkeep(services: Services): Promise<void> {
  const { db, clock } = services;
  await pruneSessions(db, clock());
  await pruneConnectAttempts(db, clock());
  await pruneRateLimits(db, clock());
  await pruneUnusedPosters(services);
}
