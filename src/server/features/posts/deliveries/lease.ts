import { randomUUID } from 'node:crypto';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Hold, Outcome } from '../../../../domain/posts/delivery.ts';
import { after, SECOND } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { Progress, Published } from '../../../integrations/networks/publisher.ts';
import type { Services } from '../../services.ts';
import { deliveries } from '../tables.ts';
import { logged, logLine, withLogLine } from './attempts-log.ts';
import { sharedUpdate } from './shared-update.ts';

export const LEASE = 30 * SECOND;

export type Delivery = typeof deliveries.$inferSelect;
type Change = PgUpdateSetSource<typeof deliveries>;

/** Another worker has taken the delivery over; whoever gets this must stop. */
export class LeaseLost extends Error {}

// Nearly every delivery makes these three writes, so in a burst they share statements.
const setIntent = sharedUpdate(
  sql`intent_at = given.intent_at, part_count = given.part_count, due_at = given.due_at, problem = null`,
  sql`deliveries.lease_id = given.lease_id`,
);
const setPublished = sharedUpdate(
  sql`state = 'published', remote_id = given.remote_id, url = given.url, warning = given.warning,
    published_at = given.published_at, log = ${withLogLine(sql`given.log`)},
    holds = '{}', due_at = null, lease_id = null, problem = null, progress = '{}'`,
  sql`deliveries.state <> 'published'`,
);
const setLink = sharedUpdate(sql`url = given.url`);
// Renewals multiply just when the database is slow, so singly they would slow it further.
const setLeaseEnd = sharedUpdate(sql`due_at = given.due_at`, sql`deliveries.lease_id = given.lease_id`);

/** Takes those that are due for one worker. Of any number that try at once, one gets each, and none waits. */
export function claimDeliveries({ db, clock }: Services, ids: string[]): Promise<Delivery[]> {
  const now = clock();
  const isNew = eq(deliveries.state, 'scheduled');
  const free = db
    .select({ id: deliveries.id })
    .from(deliveries)
    // Written so that the ids choose the index: the due index would walk the whole backlog.
    .where(and(inArray(deliveries.id, ids), sql`(${lte(deliveries.dueAt, now)}) is true`))
    .for('no key update', { skipLocked: true });
  return db
    .update(deliveries)
    .set({
      state: sql`case when ${isNew} then 'sending' else ${deliveries.state} end`,
      attempts: sql`${deliveries.attempts} + (${isNew})::int`,
      attemptStartedAt: sql`case when ${isNew} then ${now}::timestamptz else ${deliveries.attemptStartedAt} end`,
      leaseId: randomUUID(),
      dueAt: after(now, LEASE),
    })
    .where(sql`${deliveries.id} = any(array(${free}))`)
    .returning();
}

/** Every way in which the holder of a lease can move its delivery. Each throws `LeaseLost` if it no longer holds it. */
export function transitions({ db, clock }: Services, { id, leaseId }: Delivery) {
  async function write(change: Change) {
    const held = and(eq(deliveries.id, id), sql`${deliveries.leaseId} = ${leaseId}`);
    const rows = await db.update(deliveries).set(change).where(held).returning({ id: deliveries.id });
    if (rows.length === 0) throw new LeaseLost();
  }
  const keep = (change: Change) => write({ ...change, dueAt: after(clock(), LEASE) });
  const end = (change: Change) => write({ ...change, leaseId: null, dueAt: null });
  const comeBack = (waitMs: number, change: Change) =>
    write({ ...change, leaseId: null, dueAt: after(clock(), waitMs) });
  const noted = (outcome: Outcome, problem: string | null) => ({
    problem,
    log: logged(clock(), outcome, problem),
  });
  const notSent = { intentAt: null, lookups: 0 };
  const notTried = { state: 'scheduled', attempts: sql`greatest(${deliveries.attempts} - 1, 0)` } as const;

  return {
    async renew() {
      const lease = { id, lease_id: leaseId, due_at: after(clock(), LEASE) };
      if (!(await setLeaseEnd(db, lease))) throw new LeaseLost();
    },
    saveProgress: (progress: Progress) => keep({ progress }),
    async commitIntent(intentAt: Date, partCount = 1) {
      const intent = { intent_at: intentAt, part_count: partCount, due_at: after(clock(), LEASE) };
      if (!(await setIntent(db, { id, lease_id: leaseId, ...intent }))) throw new LeaseLost();
    },
    withdrawIntent: () => keep(notSent),
    /** One write both records the part and closes its intent, so no crash falls between them. */
    recordParts: (parts: Published[]) =>
      keep({
        ...notSent,
        state: 'sending',
        parts,
        url: parts[0]?.url ?? null,
        problem: null,
        log: logged(clock(), 'part', `Part ${parts.length} is live.`),
      }),
    /** Leaves the intent as it is: the network may be working before the irreversible call, or after it. */
    awaitProcessing: (waitMs: number) =>
      comeBack(waitMs, {
        state: 'processing',
        lookups: 0,
        problem: null,
        log: sql`case when ${deliveries.state} = 'processing' then ${deliveries.log} else ${logged(clock(), 'processing')} end`,
      }),
    retryLater: (waitMs: number, problem: string) =>
      comeBack(waitMs, { ...notSent, state: 'scheduled', ...noted('retry', problem) }),
    postpone: (waitMs: number, problem: string | null) => comeBack(waitMs, { ...notTried, problem }),
    lookAgain: (waitMs: number, lookups: number, problem: string) =>
      comeBack(waitMs, {
        state: 'sending',
        lookups,
        ...(lookups === 1 ? noted('unknown', problem) : { problem }),
      }),
    hold: (holds: Hold[], problem: string | null) =>
      end({ ...notSent, ...notTried, holds, ...noted('held', problem) }),
    remind: () => end({ state: 'reminded', ...noted('reminded', null) }),
    fail: (problem: string) => end({ ...notSent, state: 'failed', ...noted('failed', problem) }),
    /** The network may yet publish it. The intent stays, so a retry looks for the post and does not send it. */
    stopWaiting: (problem: string) => end({ state: 'failed', ...noted('failed', problem) }),
    leaveUnconfirmed: (problem: string, url: string | null) =>
      end({ state: 'unconfirmed', url, ...noted('unconfirmed', problem) }),
  };
}

/**
 * Needs no lease: that the post is live is true whoever holds it, and stops every other attempt.
 * Says whether this call was the one that recorded it.
 */
export function markPublished(
  db: Db,
  id: string,
  { remoteId, url, warning }: Published,
  publishedAt: Date,
): Promise<boolean> {
  const log = logLine(publishedAt, 'published');
  return setPublished(db, { id, remote_id: remoteId, url, warning, published_at: publishedAt, log });
}

export async function annotatePublished(
  db: Db,
  id: string,
  notes: { url: string } | { warning: string | null },
): Promise<void> {
  if ('url' in notes) await setLink(db, { id, ...notes });
  else await db.update(deliveries).set(notes).where(eq(deliveries.id, id));
}
