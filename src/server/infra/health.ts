import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../domain/time/durations.ts';
import type { Db } from './db/database.ts';
import { installation } from './db/tables.ts';
import { AppError } from './errors.ts';

const WORKER_SILENCE_LIMIT = 30 * SECOND;
const DATABASE_ANSWER_LIMIT = 5 * SECOND;

export async function recordWorkerSeen(db: Db, at: Date | null): Promise<void> {
  await db.update(installation).set({ workerSeenAt: at });
}

export function workerIsUp(seenAt: Date | null, now: Date): boolean {
  return seenAt !== null && now.getTime() - seenAt.getTime() <= WORKER_SILENCE_LIMIT;
}

export async function assertHealthy(db: Db, now: Date): Promise<void> {
  const rows = await Promise.race([
    db.select().from(installation),
    delay(DATABASE_ANSWER_LIMIT, undefined, { ref: false }),
  ]).catch(() => undefined);
  if (!rows) throw new AppError(503, 'database_down', 'The database does not answer.');

  const seenAt = rows[0]?.workerSeenAt ?? null;
  if (!workerIsUp(seenAt, now)) {
    const since = seenAt ? `since ${seenAt.toISOString()}` : 'yet';
    throw new AppError(503, 'worker_down', `No worker has been seen ${since}, so posts are not going out.`);
  }
}
