import { randomUUID } from 'node:crypto';
import { and, eq, inArray, lte, ne, sql } from 'drizzle-orm';
import type { Hold } from '../../../domain/delivery.ts';
import { after, SECOND } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Progress, Published } from '../../integrations/networks/client.ts';
import { inTransaction, type Services } from '../services.ts';
import { queueDeliveries } from './queue-deliveries.ts';
import { deliveries } from './tables.ts';

export const LEASE = 30 * SECOND;

export type Delivery = typeof deliveries.$inferSelect;
type Change = Partial<typeof deliveries.$inferInsert>;

/** Another worker has taken the delivery over; whoever gets this must stop. */
export class LeaseLost extends Error {}

/** Takes a due delivery for one worker. Of any number that try at once, one gets it. */
export async function claimDelivery({ db, clock }: Services, id: string): Promise<Delivery | undefined> {
  const now = clock();
  const isNew = eq(deliveries.state, 'scheduled');
  const [claimed] = await db
    .update(deliveries)
    .set({
      state: sql`case when ${isNew} then 'sending' else ${deliveries.state} end`,
      attempts: sql`${deliveries.attempts} + (${isNew})::int`,
      attemptStartedAt: sql`case when ${isNew} then ${now}::timestamptz else ${deliveries.attemptStartedAt} end`,
      leaseId: randomUUID(),
      dueAt: after(now, LEASE),
    })
    .where(
      and(
        eq(deliveries.id, id),
        lte(deliveries.dueAt, now),
        inArray(deliveries.state, ['scheduled', 'sending', 'processing']),
      ),
    )
    .returning();
  return claimed;
}

/** Every way in which the holder of a lease can move its delivery. Each throws `LeaseLost` if it no longer holds it. */
export function transitions(services: Services, { id, leaseId }: Delivery) {
  const { clock } = services;

  async function write(db: Db, change: Change) {
    const held = and(eq(deliveries.id, id), sql`${deliveries.leaseId} = ${leaseId}`);
    const rows = await db
      .update(deliveries)
      .set(change)
      .where(held)
      .returning({ id: deliveries.id, dueAt: deliveries.dueAt });
    if (rows.length === 0) throw new LeaseLost();
    return rows;
  }
  async function keep(change: Change) {
    await write(services.db, { ...change, dueAt: after(clock(), LEASE) });
  }
  async function end(change: Change) {
    await write(services.db, { ...change, leaseId: null, dueAt: null });
  }
  const comeBack = (waitMs: number, change: Change) =>
    inTransaction(services, async (inner) => {
      await queueDeliveries(
        inner,
        await write(inner.db, { ...change, leaseId: null, dueAt: after(clock(), waitMs) }),
      );
    });
  const notSent = { intentAt: null, lookups: 0 };

  return {
    renew: () => keep({}),
    saveProgress: (progress: Progress) => keep({ progress }),
    commitIntent: (intentAt: Date) => keep({ intentAt }),
    withdrawIntent: () => keep(notSent),
    awaitProcessing: (waitMs: number) => comeBack(waitMs, { ...notSent, state: 'processing', problem: null }),
    retryLater: (waitMs: number, problem: string) =>
      comeBack(waitMs, { ...notSent, state: 'scheduled', problem }),
    lookAgain: (waitMs: number, lookups: number, problem: string) =>
      comeBack(waitMs, { state: 'sending', lookups, problem }),
    hold: (hold: Hold, problem: string | null) =>
      end({ ...notSent, state: 'scheduled', holds: [hold], problem }),
    fail: (problem: string) => end({ ...notSent, state: 'failed', problem }),
    leaveUnconfirmed: (problem: string, url: string | null) => end({ state: 'unconfirmed', problem, url }),
  };
}

/** Needs no lease: that the post is live is true whoever holds it, and stops every other attempt. */
export async function markPublished(
  db: Db,
  id: string,
  { remoteId, url }: Published,
  publishedAt: Date,
): Promise<void> {
  await db
    .update(deliveries)
    .set({
      state: 'published',
      remoteId,
      url: url ?? null,
      publishedAt,
      holds: [],
      dueAt: null,
      leaseId: null,
      problem: null,
    })
    .where(and(eq(deliveries.id, id), ne(deliveries.state, 'published')));
}

export async function saveLink(db: Db, id: string, url: string): Promise<void> {
  await db.update(deliveries).set({ url }).where(eq(deliveries.id, id));
}
