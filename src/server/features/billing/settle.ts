import { eq } from 'drizzle-orm';
import { formatShillings } from '../../../domain/billing/money.ts';
import { checkoutPath, describeOrder } from '../../../domain/billing/payment.ts';
import { buy } from '../../../domain/billing/subscription.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import { inTransaction, type Services } from '../services.ts';
import { currentPlanOf, describeCurrentPlan, planHistoryOf } from './current-plan.ts';
import { issueReceipt } from './receipts.ts';
import { renewalAfter } from './renewal-choice.ts';
import {
  changeSubscription,
  lockSubscription,
  NO_RENEWAL,
  renewalOf,
  type Subscription,
} from './subscription.ts';
import { payments, planEntries, type Payment } from './tables.ts';
import { tellOperator, tellSubscriber } from './tell.ts';
import { updatePayment } from './update-payment.ts';

type Proof = Partial<Pick<Payment, 'reference' | 'cardLabel' | 'mpesaReceipt'>> & {
  cardCode?: string | undefined;
};

export const isSettled = ({ status }: Payment) => status === 'paid' || status === 'reversed';

/** Turns a payment that its service has confirmed into time and a receipt. A repeat does nothing. */
export function settlePaid(outer: Services, seen: Payment, { cardCode, ...proof }: Proof): Promise<void> {
  return withPayment(outer, seen, async (services, payment, subscription) => {
    if (isSettled(payment) || (payment.sandbox && !sandboxPaymentsCount(services.config))) return;
    // A payment that was in review for a partial refund already has its time and its receipt.
    if (payment.receiptNumber) {
      await updatePayment(services, payment.id, { status: 'paid' });
      return;
    }
    const at = services.clock();
    const spans = subscription ? (await planHistoryOf(services, subscription.userId)).spans : [];
    const paid = await updatePayment(services, payment.id, {
      ...proof,
      status: 'paid',
      failure: null,
      paidAt: at,
    });
    await issueReceipt(services, paid, buy(spans, { ...payment, at }));
    if (!subscription) return tellOperator(services, payment.id, 'A deleted account paid. Refund it.');

    const { userId, cancelledAt } = subscription;
    await services.db.insert(planEntries).values({ userId, at, tier: payment.tier, paymentId: payment.id });
    await changeSubscription(services, userId, {
      // A cancellation made after the payment began still stands.
      cancelledAt: cancelledAt && cancelledAt > payment.createdAt ? cancelledAt : null,
      ...(await renewalAfter(services, userId, payment, cardCode)),
    });
  });
}

/** Marks a payment as failed. If its service confirms it later, it still counts. */
export function settleFailed(outer: Services, seen: Payment, failure: string, alert?: string): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status !== 'pending' && payment.status !== 'unconfirmed') return;
    await updatePayment(services, payment.id, { status: 'failed', failure });
    if (alert) await tellOperator(services, payment.id, alert);
    if (!payment.automatic || !payment.userId) return;
    await tellSubscriber(services, payment.userId, {
      title: 'We could not renew your plan',
      body: `${failure} Pay ${formatShillings(payment.amount)} by M-Pesa or another card to keep it.`,
      link: checkoutPath(payment),
      once: `renewal-failed:${payment.id}`,
    });
  });
}

export function settleUnconfirmed(outer: Services, seen: Payment): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status === 'pending') await updatePayment(services, payment.id, { status: 'unconfirmed' });
  });
}

export function holdForReview(outer: Services, seen: Payment, problem: string): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (isSettled(payment) || payment.status === 'review') return;
    await updatePayment(services, payment.id, { status: 'review', failure: null });
    await tellOperator(services, payment.id, problem);
  });
}

/** The money went back, so the plan is worked out as if it had never come. */
export function settleReversed(outer: Services, seen: Payment): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status === 'reversed') return;
    await updatePayment(services, payment.id, {
      status: 'reversed',
      failure: null,
      refundedCents: payment.amount * 100,
    });
    await services.db.delete(planEntries).where(eq(planEntries.paymentId, payment.id));
    await tellOperator(services, payment.id, 'A card payment was refunded or charged back.');
    if (!payment.userId || !payment.receiptNumber) return;
    const renewal = await renewalOf(services, payment.userId);
    await changeSubscription(services, payment.userId, NO_RENEWAL);
    const left = describeCurrentPlan(await currentPlanOf(services, payment.userId));
    await tellSubscriber(services, payment.userId, {
      title: 'A payment was returned to your card',
      body: `${formatShillings(payment.amount)} for ${describeOrder(payment)} went back, so that time is taken off your plan. You now have ${left}.${renewal ? ' Automatic renewal is off.' : ''}`,
      link: '/billing',
      once: `reversed:${payment.id}`,
    });
  });
}

/**
 * Sends a partly refunded payment to review. The plan stays, since only the operator knows what the refund
 * was for.
 */
export function holdPartlyRefunded(outer: Services, seen: Payment, refundedCents: number): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status === 'reversed' || payment.refundedCents === refundedCents) return;
    await updatePayment(services, payment.id, { status: 'review', failure: null, refundedCents });
    await tellOperator(
      services,
      payment.id,
      `${formatShillings(refundedCents / 100)} of a card payment of ${formatShillings(payment.amount)} was refunded. Accept the payment to let its time stand, and change the plan if it should not.`,
    );
  });
}

async function withPayment(
  outer: Services,
  { id, userId }: Payment,
  work: (services: Services, payment: Payment, subscription: Subscription | undefined) => Promise<void>,
): Promise<void> {
  await inTransaction(outer, async (services) => {
    const subscription = userId ? await lockSubscription(services, userId) : undefined;
    const locked = await services.db.select().from(payments).where(eq(payments.id, id)).for('no key update');
    await work(services, onlyRow(locked), subscription);
  });
}
