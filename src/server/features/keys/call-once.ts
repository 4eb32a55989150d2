import { and, eq, isNull, lt, ne, or, sql } from 'drizzle-orm';
import { after, DAY, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict } from '../../infra/errors.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import { keptCalls } from './tables.ts';

const KEPT_FOR = DAY;
// Longer than any call, so one that is still unanswered died with its process.
const ABANDONED_AFTER = 3 * MINUTE;

interface Call {
  keyId: string;
  idempotencyKey: string;
  input: object;
}

/**
 * Does the work once for each idempotency key, and gives a repeat the first answer. Work that is cut off runs
 * again, so what cannot be undone must also pass `fingerprint` on, as the idempotency key of its own route.
 */
export async function callOnce<Answer extends object>(
  { db, clock }: Services,
  { keyId, idempotencyKey, input }: Call,
  work: (fingerprint: string) => Promise<Answer>,
): Promise<{ answer: Answer; repeated: boolean }> {
  const inputHash = hashToken(JSON.stringify(input));
  const isThis = and(eq(keptCalls.keyId, keyId), eq(keptCalls.idempotencyKey, idempotencyKey));
  const { fingerprint, runningSince } = keptCalls;
  const isNew = or(isForgotten(clock()), ne(keptCalls.inputHash, inputHash));
  const start = { inputHash, answer: null, runningSince: clock(), createdAt: clock() };
  const [claimed] = await db
    .insert(keptCalls)
    .values({ keyId, idempotencyKey, fingerprint: randomToken(), ...start })
    .onConflictDoUpdate({
      target: [keptCalls.keyId, keptCalls.idempotencyKey],
      set: {
        ...start,
        fingerprint: sql`case when ${isNew} then excluded.fingerprint else ${fingerprint} end`,
      },
      setWhere: or(
        isForgotten(clock()),
        and(
          isNull(keptCalls.answer),
          or(isNull(runningSince), lt(runningSince, after(clock(), -ABANDONED_AFTER))),
        ),
      ),
    })
    .returning({ fingerprint });

  if (!claimed) {
    const [earlier] = await db.select().from(keptCalls).where(isThis);
    if (earlier && earlier.inputHash !== inputHash)
      throw conflict(
        'key_reused',
        'This idempotencyKey was used for another call, so nothing was done. Send a new one.',
      );
    if (!earlier?.answer)
      throw conflict(
        'still_running',
        'The first call with this idempotencyKey is still running. Wait a little, then send the same call again.',
      );
    return { answer: earlier.answer as Answer, repeated: true };
  }

  const answer = await work(claimed.fingerprint).catch(async (error: unknown) => {
    // A refused call may be mended and sent again under the same key.
    await db.update(keptCalls).set({ runningSince: null }).where(isThis);
    throw error;
  });
  await db.update(keptCalls).set({ answer, runningSince: null }).where(isThis);
  return { answer, repeated: false };
}

const isForgotten = (now: Date) => lt(keptCalls.createdAt, after(now, -KEPT_FOR));

export async function pruneKeptCalls(db: Db, now: Date): Promise<void> {
  await db.delete(keptCalls).where(isForgotten(now));
}
