import { and, eq, gt, inArray } from 'drizzle-orm';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { after, DAY, MINUTE } from '../../../domain/time/durations.ts';
import { chargeCard } from '../../integrations/paystack/transactions.ts';
import type { Services } from '../services.ts';
import { paymentAccounts } from './accounts.ts';
import { checkPayment, makeCheckDue } from './check-payments.ts';
import { settleFailed } from './settle.ts';
import { payments, type Payment } from './tables.ts';
import { tellSubscriber } from './tell.ts';
import { updatePayment } from './update-payment.ts';

/** The times at which a saved card is charged, until one charge succeeds. */
export const renewalAttempts = (until: Date) => [-1, 0, 2].map((days) => after(until, days * DAY));

/**
 * Commits the intent to charge again, under the subscription's lock. The reference names the attempt,
 * so it is made once; and none is made while an earlier one may yet turn out paid.
 */
export async function openRenewal({ db, clock }: Services, userId: string, agreed: Payment, attempt: Date) {
  const undecided = and(
    eq(payments.userId, userId),
    eq(payments.automatic, true),
    inArray(payments.status, ['pending', 'unconfirmed', 'review']),
    gt(payments.createdAt, after(attempt, -7 * DAY)),
  );
  if ((await db.$count(payments, undecided)) > 0) return undefined;

  const { tier, billing, payerName, payerEmail, payerPin, sandbox, cardLabel } = agreed;
  const now = clock();
  const [payment] = await db
    .insert(payments)
    .values({
      userId,
      tier,
      billing,
      payerName,
      payerEmail,
      payerPin,
      sandbox,
      cardLabel,
      amount: renewalPrice(agreed),
      method: 'card',
      automatic: true,
      reference: `renew-${userId}-${attempt.getTime()}`,
      status: 'pending',
      createdAt: now,
      heardAt: now,
      checkAt: after(now, MINUTE),
    })
    .onConflictDoNothing()
    .returning();
  return payment;
}

/** A renewal costs today's price, but never more than the user agreed to. */
export const renewalPrice = ({ tier, billing, amount }: Payment) =>
  Math.min(amount, PLANS[tier].price[billing]);

/**
 * Charges the card exactly once. Paystack is then asked for the result, whether or not this call answered.
 */
export async function chargeRenewal(services: Services, payment: Payment, sealedCard: string): Promise<void> {
  const { card } = paymentAccounts(services);
  const { id, userId, reference, payerEmail: email, amount } = payment;
  if (card?.sandbox !== payment.sandbox || !reference || !userId)
    return settleFailed(services, payment, 'The saved card cannot be used here any more.');

  const answer = await chargeCard(
    card,
    { reference, email, amount },
    String(services.vault.open(sealedCard)),
  );
  if ('url' in answer) {
    await updatePayment(services, id, { checkoutUrl: answer.url });
    await tellSubscriber(services, userId, {
      title: 'Your bank wants you to approve your renewal',
      body: `Approve ${formatShillings(amount)} for ${describeOrder(payment)} to keep your plan.`,
      link: `/subscribe?payment=${id}`,
      once: `renewal-paused:${id}`,
    });
  } else if (answer.refusal) {
    await settleFailed(
      services,
      payment,
      'The saved card was refused.',
      `Paystack refused: ${answer.refusal}`,
    );
  }
  await makeCheckDue(services, id);
  await checkPayment(services, id);
}
