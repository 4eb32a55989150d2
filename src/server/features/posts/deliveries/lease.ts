import { randomUUID } from 'node:crypto';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { Hold, Outcome } from '../../../../domain/posts/delivery.ts';
import { after, SECOND } from '../../../../domain/time/durations.ts';
import type { Progress, Published } from '../../../integrations/networks/publisher.ts';
import type { DeliveryCause } from '../../events/event-types.ts';
import type { Services } from '../../services.ts';
import { deliveries, type Delivery } from '../tables.ts';
import { logged } from './attempts-log.ts';
import { sharedUpdate } from './shared-update.ts';
import { eventsOfWritten, updateDeliveries, type DeliveryChange } from './write.ts';

export const LEASE = 30 * SECOND;

/** Another worker has taken the delivery over; whoever gets this must stop. */
export class LeaseLost extends Error {}

// Nearly every delivery makes this write, so in a burst they share a statement.
const setIntent = sharedUpdate(
  sql`intent_at = given.intent_at, part_count = given.part_count, due_at = given.due_at, problem = null`,
  { where: sql`deliveries.lease_id = given.lease_id` },
);
// Renewals multiply just when the database is slow, so singly they would slow it further.
const setLeaseEnd = sharedUpdate(sql`due_at = given.due_at`, {
  where: sql`deliveries.lease_id = given.lease_id`,
});

/** Leases those of these deliveries that are due. Each goes to one worker, and no worker waits for another. */
export function claimDeliveries({ db, clock }: Services, ids: string[]): Promise<Delivery[]> {
  const now = clock();
  const isNew = eq(deliveries.state, 'scheduled');
  const free = db
    .select({ id: deliveries.id })
    .from(deliveries)
    // Written so that the ids choose the index: the due index would walk the whole backlog.
    .where(and(inArray(deliveries.id, ids), sql`(${lte(deliveries.dueAt, now)}) is true`))
    .for('no key update', { skipLocked: true });
  const claim = db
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
  const written = db.$with('written').as(claim);
  const recorded = db.$with('recorded', {}).as(eventsOfWritten(now, 'attempt'));
  return db.with(written, recorded).select().from(written);
}

/** Every way in which the holder of a lease can move its delivery. Each throws `LeaseLost` if it no longer holds it. */
export function transitions(services: Services, { id, leaseId }: Delivery) {
  const { clock } = services;
  async function write(change: DeliveryChange, cause: DeliveryCause = 'attempt') {
    const held = and(eq(deliveries.id, id), sql`${deliveries.leaseId} = ${leaseId}`);
    const rows = await updateDeliveries(services, cause, held, change);
    if (rows.length === 0) throw new LeaseLost();
  }
  const keep = (change: DeliveryChange) => write({ ...change, dueAt: after(clock(), LEASE) });
  const end = (change: DeliveryChange, cause?: DeliveryCause) =>
    write({ ...change, leaseId: null, dueAt: null }, cause);
  const comeBack = (waitMs: number, change: DeliveryChange) =>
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
      if (!(await setLeaseEnd(services, lease))) throw new LeaseLost();
    },
    saveProgress: (progress: Progress) => keep({ progress, attemptStartedAt: clock() }),
    saveOrderLine: (orderLine: string | null) => keep({ orderLine }),
    async commitIntent(intentAt: Date, partCount = 1) {
      const intent = { intent_at: intentAt, part_count: partCount, due_at: after(clock(), LEASE) };
      if (!(await setIntent(services, { id, lease_id: leaseId, ...intent }))) throw new LeaseLost();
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
    retryLater: (waitMs: number, problem: string, outcome: Outcome = 'retry') =>
      comeBack(waitMs, { ...notSent, state: 'scheduled', ...noted(outcome, problem) }),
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
    fail: (problem: string, discardUploads: boolean) =>
      end({
        ...notSent,
        ...(discardUploads && { progress: {} }),
        state: 'failed',
        ...noted('failed', problem),
      }),
    /** The network may yet publish it. The intent stays, so a retry looks for the post and does not send it. */
    stopWaiting: (problem: string) => end({ state: 'failed', ...noted('failed', problem) }, 'deadline'),
    leaveUnconfirmed: (problem: string, url: string | null) =>
      end({ state: 'unconfirmed', url, ...noted('unconfirmed', problem) }),
  };
}
