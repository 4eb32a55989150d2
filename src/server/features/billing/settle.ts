import { eq } from 'drizzle-orm';
import { formatShillings } from '../../../domain/money.ts';
import { checkoutPath, describeOrder } from '../../../domain/payment.ts';
import { buy } from '../../../domain/subscription.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import { inTransaction, type Services } from '../services.ts';
import { announcePlan } from './announce.ts';
import { issueReceipt } from './receipts.ts';
import { planHistoryOf } from './standing.ts';
import {
  changeSubscription,
  lockSubscription,
  NO_RENEWAL,
  renewalOf,
  type Subscription,
} from './subscription.ts';
import { payments, planEntries, type Payment } from './tables.ts';
import { tellOperator, tellSubscriber } from './tell.ts';

type Proof = Partial<Pick<Payment, 'reference' | 'cardLabel' | 'mpesaReceipt'>> & {
  cardCode?: string | undefined;
};

export const isSettled = ({ status }: Payment) => status === 'paid' || status === 'reversed';

/** Turns a payment that its service has confirmed into time and a receipt. A repeat does nothing. */
export function settlePaid(outer: Services, seen: Payment, { cardCode, ...proof }: Proof): Promise<void> {
  return withPayment(outer, seen, async (services, payment, subscription) => {
    if (isSettled(payment) || (payment.sandbox && !sandboxPaymentsCount(services.config))) return;
    const at = services.clock();
    const spans = subscription ? (await planHistoryOf(services, subscription.userId)).spans : [];
    const paid = await update(services, payment, { ...proof, status: 'paid', failure: null, paidAt: at });
    await issueReceipt(services, paid, buy(spans, { ...payment, at }));
    if (!subscription) return tellOperator(services, payment.id, 'A deleted account paid. Refund it.');

    const { userId, cancelledAt } = subscription;
    await services.db.insert(planEntries).values({ userId, at, tier: payment.tier, paymentId: payment.id });
    // A cancellation made while the payment was on its way is the later word.
    if (cancelledAt && cancelledAt > payment.createdAt) return changeSubscription(services, userId, {});
    await changeSubscription(services, userId, {
      cancelledAt: null,
      ...(await renewalAfter(services, userId, payment, cardCode)),
    });
  });
}

/** Not final: a success that is confirmed later still counts. */
export function settleFailed(outer: Services, seen: Payment, failure: string, alert?: string): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status !== 'pending' && payment.status !== 'unconfirmed') return;
    await update(services, payment, { status: 'failed', failure });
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
    if (payment.status === 'pending') await update(services, payment, { status: 'unconfirmed' });
  });
}

export function holdForReview(outer: Services, seen: Payment, problem: string): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (isSettled(payment) || payment.status === 'review') return;
    await update(services, payment, { status: 'review', failure: null });
    await tellOperator(services, payment.id, problem);
  });
}

/** The money went back, so the plan is worked out as if it had never come. */
export function settleReversed(outer: Services, seen: Payment): Promise<void> {
  return withPayment(outer, seen, async (services, payment) => {
    if (payment.status === 'reversed') return;
    await update(services, payment, { status: 'reversed', failure: null });
    await services.db.delete(planEntries).where(eq(planEntries.paymentId, payment.id));
    await tellOperator(services, payment.id, 'A card payment was refunded or charged back.');
    if (!payment.userId || payment.status !== 'paid') return;
    await changeSubscription(services, payment.userId, NO_RENEWAL);
    await tellSubscriber(services, payment.userId, {
      title: 'A payment was returned to your card',
      body: `${formatShillings(payment.amount)} for ${describeOrder(payment)} went back, so that time is taken off your plan.`,
      link: '/billing',
      once: `reversed:${payment.id}`,
    });
  });
}

/** Consent covers one order on one card, so buying something else or using another card ends it. */
async function renewalAfter(services: Services, userId: string, payment: Payment, cardCode?: string) {
  if (payment.automatic) return {};
  if (payment.renewalAgreed && cardCode)
    return { renewsPaymentId: payment.id, sealedCard: services.vault.seal(cardCode) };
  const renewal = await renewalOf(services, userId);
  const sameOrder = renewal?.tier === payment.tier && renewal.billing === payment.billing;
  return sameOrder && payment.method === 'mpesa' ? {} : NO_RENEWAL;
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
  if (userId) await announcePlan(outer, userId);
}

function update({ db }: Services, { id }: Payment, changes: Partial<Payment>): Promise<Payment> {
  return db.update(payments).set(changes).where(eq(payments.id, id)).returning().then(onlyRow);
}
