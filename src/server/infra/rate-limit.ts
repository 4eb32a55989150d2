import { eq, lte, sql } from 'drizzle-orm';
import { countOf } from '../../domain/text/words.ts';
import { after, MINUTE, SECOND } from '../../domain/time/durations.ts';
import type { Clock } from './clock.ts';
import type { Db } from './db/database.ts';
import { onlyRow } from './db/rows.ts';
import { rateLimits } from './db/tables.ts';
import { AppError } from './errors.ts';
import { hashToken } from './tokens.ts';

export interface RateLimit {
  name: string;
  /** Completes "Too many ...". */
  what: string;
  max: number;
  windowMs: number;
}

/** Counts one attempt, and refuses it past the limit. Counts live in the database, so all processes share them. */
export async function countAttempt(
  { db, clock }: { db: Db; clock: Clock },
  limit: RateLimit,
  subject: string,
): Promise<void> {
  const now = clock();
  const expired = lte(rateLimits.resetsAt, now);
  const { count, resetsAt } = await db
    .insert(rateLimits)
    .values({ key: keyOf(limit, subject), count: 1, resetsAt: after(now, limit.windowMs) })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${expired} then 1 else ${rateLimits.count} + 1 end`,
        resetsAt: sql`case when ${expired} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning()
    .then(onlyRow);
  if (count <= limit.max) return;

  const wait = resetsAt.getTime() - now.getTime();
  const message = `Too many ${limit.what}. Try again in ${countOf(Math.ceil(wait / MINUTE), 'minute')}.`;
  throw new AppError(429, 'rate_limited', message, Math.ceil(wait / SECOND));
}

export async function forgetAttempts(db: Db, limit: RateLimit, subject: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, subject)));
}

export async function pruneRateLimits(db: Db, now: Date): Promise<void> {
  await db.delete(rateLimits).where(lte(rateLimits.resetsAt, now));
}

// Hashed, because people type passwords into the username field.
function keyOf(limit: RateLimit, subject: string): string {
  return `${limit.name}:${hashToken(subject)}`;
}
