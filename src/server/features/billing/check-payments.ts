import { setTimeout as delay } from 'node:timers/promises';
import { and, desc, eq, lte } from 'drizzle-orm';
import { PAYMENT_METHODS } from '../../../domain/billing/payment.ts';
import { after, HOUR, SECOND } from '../../../domain/time/durations.ts';
import type { Services } from '../services.ts';
import { paymentAccounts } from './accounts.ts';
import { confirmCard } from './confirm-card.ts';
import { confirmMpesa } from './confirm-mpesa.ts';
import { takeQueryTurn } from './mpesa-access.ts';
import { settleFailed } from './settle.ts';
import { payments, type Payment } from './tables.ts';

const BATCH = 20;
const SHORTEST_WAIT = 5 * SECOND;
const LONGEST_WAIT = 6 * HOUR;
const ANSWER_WITHIN = 5 * SECOND;

const hasNews = eq(payments.checkAt, payments.heardAt);

/**
 * Checks the payments that are due. M-Pesa allows few queries, so those with a new callback go first, and
 * then those whose payer is still waiting.
 */
export async function checkDuePayments(services: Services): Promise<void> {
  const { db, clock } = services;
  const rounds = PAYMENT_METHODS.map(async (method) => {
    const due = await db
      .select({ id: payments.id })
      .from(payments)
      .where(and(eq(payments.method, method), lte(payments.checkAt, clock())))
      .orderBy(desc(hasNews), desc(eq(payments.status, 'pending')), payments.checkAt)
      .limit(BATCH);
    for (const { id } of due) await checkOrLog(services, id);
  });
  await Promise.all(rounds);
}

/** Waits for the check only briefly: the caller wants a prompt answer, and the worker repeats a failed one. */
export async function checkNow(services: Services, id: string): Promise<void> {
  await makeCheckDue(services, id);
  await Promise.race([checkOrLog(services, id), delay(ANSWER_WITHIN, undefined, { ref: false })]);
}

function checkOrLog(services: Services, paymentId: string): Promise<void> {
  return checkPayment(services, paymentId).catch((error: unknown) =>
    services.log.error({ err: error, paymentId }, 'A payment could not be checked'),
  );
}

/**
 * Called when a callback or the payer suggests that a payment has changed. The check is stored as due before
 * it runs, so a crash cannot lose it.
 */
export async function makeCheckDue({ db, clock }: Services, id: string): Promise<void> {
  await db.update(payments).set({ heardAt: clock(), checkAt: clock() }).where(eq(payments.id, id));
}

/** Asks the payment's service, if a check is due and nobody else has claimed it. */
export async function checkPayment(services: Services, id: string): Promise<void> {
  const { db, clock } = services;
  const now = clock();
  const isDue = and(eq(payments.id, id), lte(payments.checkAt, now));
  const [due] = await db.select().from(payments).where(isDue);
  if (!due) return;
  const { mpesa } = paymentAccounts(services);
  if (due.method === 'mpesa' && mpesa && !(await takeQueryTurn(services, mpesa))) return;

  const quietFor = now.getTime() - due.heardAt.getTime();
  const checkAt = after(now, Math.min(Math.max(Math.round(quietFor / 3), SHORTEST_WAIT), LONGEST_WAIT));
  const [payment] = await db.update(payments).set({ checkAt }).where(isDue).returning();
  if (!payment || !(await confirm(services, payment))) return;
  // A callback that arrived during this check has changed `checkAt`, and so gets another check.
  await db
    .update(payments)
    .set({ checkAt: null })
    .where(and(eq(payments.id, id), eq(payments.checkAt, checkAt)));
}

/** A sandbox payment is confirmed only by the sandbox, and a live one only by the live service. */
async function confirm(services: Services, payment: Payment): Promise<boolean> {
  const { mpesa, card } = paymentAccounts(services);
  if (payment.method === 'mpesa' && mpesa?.sandbox === payment.sandbox)
    return confirmMpesa(services, mpesa, payment);
  if (payment.method === 'card' && card?.sandbox === payment.sandbox)
    return confirmCard(services, card, payment);
  if (payment.sandbox) await settleFailed(services, payment, 'This site no longer takes sandbox payments.');
  return payment.sandbox;
}
