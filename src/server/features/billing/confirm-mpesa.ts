import { and, desc, eq, isNull, ne, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { DAY, MINUTE } from '../../../domain/time/durations.ts';
import type { MpesaAccount } from '../../integrations/mpesa/account.ts';
import { query } from '../../integrations/mpesa/daraja.ts';
import { failureOf, OUR_FAULT, PAID, STILL_OPEN } from '../../integrations/mpesa/results.ts';
import { inTransaction, type Services } from '../services.ts';
import { darajaFor } from './mpesa-access.ts';
import { holdForReview, settleFailed, settlePaid, settleUnconfirmed } from './settle.ts';
import { mpesaCallbacks, payments, type Payment } from './tables.ts';
import { tellOperator } from './tell.ts';

const PATIENCE = 2 * MINUTE;
const WATCHED_FOR = DAY;

const other = alias(payments, 'other');

/** Asks Daraja what became of the prompt, and acts on it. True when there is no more to ask. */
export async function confirmMpesa(services: Services, account: MpesaAccount, payment: Payment) {
  const now = services.clock().getTime();
  const overdue = now - payment.createdAt.getTime() >= PATIENCE;
  const claims = await claimsAbout(services, payment);
  // When the answer to the push was lost, only a callback can name the prompt.
  const checkoutId =
    payment.reference ?? (claims.find((one) => isFor(payment, one)) ?? claims[0])?.checkoutId;
  if (checkoutId === undefined) {
    if (overdue) await settleUnconfirmed(services, payment);
    return overdue || payment.status !== 'pending';
  }

  const answer = await query(darajaFor(services, account), checkoutId);
  const code = typeof answer === 'string' ? '' : answer.code;
  if (code === PAID) {
    await acceptPaid(services, payment, checkoutId);
    return true;
  }
  const failure = failureOf(code);
  if (failure) {
    const alert =
      failure === OUR_FAULT ? `M-Pesa result ${code}: check MPESA_SHORTCODE and MPESA_TILL.` : undefined;
    await settleFailed(services, payment, failure, alert);
    return true;
  }
  if (code !== '' && code !== STILL_OPEN) await reportUnknown(services, payment, code);
  if (overdue) await settleUnconfirmed(services, payment);
  return answer !== 'silent' && now - payment.heardAt.getTime() >= WATCHED_FOR;
}

/** A query gives no receipt code, so it is taken from a callback, however late that comes. */
export async function noteMpesaReceipt(services: Services, payment: Payment): Promise<void> {
  const { db } = services;
  const receipt = (await claimsAbout(services, payment)).find((one) => isFor(payment, one))?.receipt;
  if (!receipt) return;
  await db
    .update(payments)
    .set({ mpesaReceipt: receipt })
    .where(
      and(
        eq(payments.id, payment.id),
        eq(payments.status, 'paid'),
        isNull(payments.mpesaReceipt),
        notExists(db.select().from(other).where(eq(other.mpesaReceipt, receipt))),
      ),
    );
}

/**
 * Tells the operator of a result code that we do not know, once for each payment. It may mean that a wrong
 * setting is failing every payment.
 */
function reportUnknown(outer: Services, { id }: Payment, code: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const noted = await services.db
      .update(payments)
      .set({ unknownResult: code })
      .where(and(eq(payments.id, id), isNull(payments.unknownResult)))
      .returning({ id: payments.id });
    const problem = `M-Pesa gave result ${code}, which Chapisha does not know. Look for the money on your statement, and ask Safaricom what it means.`;
    if (noted.length > 0) await tellOperator(services, id, problem);
  });
}

// Daraja's query does not return the amount. We trust the amount that we asked for, unless a callback gives
// another or Daraja never answered our request.
async function acceptPaid(services: Services, seen: Payment, checkoutId: string): Promise<void> {
  const payment = { ...seen, reference: checkoutId };
  const claims = await claimsAbout(services, payment);
  const disputed = claims.some(({ resultCode, amount }) => resultCode === PAID && amount !== null);
  if (!claims.some((one) => isFor(payment, one)) && (disputed || seen.reference === null))
    return holdForReview(
      services,
      payment,
      "M-Pesa confirms a payment, but its callback lacks the order's amount.",
    );
  await settlePaid(services, payment, { reference: checkoutId });
  await noteMpesaReceipt(services, payment);
}

function isFor(payment: Payment, claim: typeof mpesaCallbacks.$inferSelect): boolean {
  return claim.resultCode === PAID && Number(claim.amount) === payment.amount;
}

/**
 * The callbacks received for a payment, newest first, without those that belong to another payment's prompt.
 */
function claimsAbout({ db }: Services, { id, reference }: Payment) {
  const taken = and(eq(other.reference, mpesaCallbacks.checkoutId), ne(other.id, id));
  return db
    .select()
    .from(mpesaCallbacks)
    .where(
      and(
        eq(mpesaCallbacks.paymentId, id),
        reference
          ? eq(mpesaCallbacks.checkoutId, reference)
          : notExists(db.select().from(other).where(taken)),
      ),
    )
    .orderBy(desc(mpesaCallbacks.position));
}
