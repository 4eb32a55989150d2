import { setMaxListeners } from 'node:events';
import { and, eq, inArray, isNull, lte, or, sql, type Column } from 'drizzle-orm';
import { after, SECOND } from '../../../domain/time/durations.ts';
import { repeat, type Stop } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { webhookMessages, webhooks, type Webhook } from './tables.ts';
import { takeTurn } from './take-turn.ts';
import { isOn } from './webhooks.ts';

const ENDPOINTS_AT_ONCE = 200;
// Longer than a turn whose last request gets no answer.
const LEASE = 25 * SECOND;

/** Not a queued job, since a few endpoints that never answer would fill its workers. Here each costs only sockets. */
export function startWebhooks(services: Services): Stop {
  const { log } = services;
  const running = new Set<Promise<void>>();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);

  /** It goes straight on to its next turn, unless others may be waiting for room. */
  async function work(first: Webhook): Promise<void> {
    for (let webhook: Webhook | undefined = first; webhook;) {
      await takeTurn(services, webhook, stopping.signal);
      if (stopping.signal.aborted || running.size >= ENDPOINTS_AT_ONCE) return;
      [webhook] = await claimDue(services, 1, first.id);
    }
  }

  const stopLooking = repeat({ name: 'Looking for webhooks', everyMs: SECOND / 2, log }, async () => {
    for (const webhook of await claimDue(services, ENDPOINTS_AT_ONCE - running.size)) {
      const working = work(webhook)
        .catch((error: unknown) => log.error({ err: error, id: webhook.id }, 'A webhook could not be sent'))
        .finally(() => running.delete(working));
      running.add(working);
    }
  });
  return async () => {
    await stopLooking();
    stopping.abort();
    await Promise.all(running);
  };
}

/** Leases the webhooks that have a message due, first those whose last turn is longest ago. */
export function claimDue({ db, clock }: Services, most: number, onlyId?: string): Promise<Webhook[]> {
  const now = clock();
  const hasPassed = (time: Column) => or(isNull(time), lte(time, now));
  const withDue = db
    .select({ id: webhookMessages.webhookId })
    .from(webhookMessages)
    .where(lte(webhookMessages.dueAt, now));
  const free = db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(
      and(
        isOn,
        hasPassed(webhooks.notBefore),
        hasPassed(webhooks.busyUntil),
        inArray(webhooks.id, withDue),
        onlyId ? eq(webhooks.id, onlyId) : undefined,
      ),
    )
    .orderBy(sql`${webhooks.busyUntil} nulls first`)
    .limit(most)
    .for('no key update', { skipLocked: true });
  return db
    .update(webhooks)
    .set({ busyUntil: after(now, LEASE) })
    .where(sql`${webhooks.id} = any(array(${free}))`)
    .returning();
}
