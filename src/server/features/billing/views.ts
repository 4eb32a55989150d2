import { and, desc, eq } from 'drizzle-orm';
import type { Overview, PaymentView, Quote } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import type { Order, PaymentStatus } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { buy, GRACE, periodsOf } from '../../../domain/billing/subscription.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { paymentAccounts, refuseWhenOff } from './accounts.ts';
import { planHistoryOf, planAt, currentPlanOf, toPeriodViews } from './current-plan.ts';
import { withCurrentDates } from './receipts.ts';
import { renewalAttempts, renewalPrice } from './renew.ts';
import { renewalOf, savedRenewalOf } from './subscription.ts';
import { payments, type Payment } from './tables.ts';
import { undecidedPayment } from './undecided-payment.ts';

const MAX_LISTED = 200;

const MESSAGES: Record<PaymentStatus, string> = {
  pending: 'We are still confirming. Please do not pay again.',
  paid: 'Payment received.',
  failed: 'The payment did not go through.',
  unconfirmed:
    'We have no result yet. If the money left your account, do not pay again: your plan starts when it is confirmed, or contact us with the payment message.',
  review: 'The payment does not match the order, so we are checking it. Please do not pay again.',
  reversed: 'This payment was returned to the card.',
};

export async function getPayment(services: Services, userId: string, id: string): Promise<Payment> {
  const [payment] = await services.db
    .select()
    .from(payments)
    .where(and(eq(payments.id, id), eq(payments.userId, userId)));
  if (!payment) throw notFound('That payment');
  return payment.receipt ? withCurrentDates(payment, await planHistoryOf(services, userId)) : payment;
}

function latestPayments({ db }: Services, userId: string): Promise<Payment[]> {
  return db
    .select()
    .from(payments)
    .where(eq(payments.userId, userId))
    .orderBy(desc(payments.position))
    .limit(MAX_LISTED);
}

export function toPaymentView(services: Services, payment: Payment): PaymentView {
  const { id, tier, billing, amount, method, status, phone, sandbox, receiptNumber, receipt } = payment;
  const phonePage = sandbox && phone && paymentAccounts(services).mpesa?.phonePage;
  const open = status === 'pending' || status === 'unconfirmed';
  return {
    id,
    billing,
    amount,
    method,
    status,
    phone,
    sandbox,
    receiptNumber,
    plan: tier,
    message: payment.failure ?? partlyRefunded(payment) ?? MESSAGES[status],
    createdAt: payment.createdAt.toISOString(),
    covers: receipt && status !== 'reversed' ? { from: receipt.from, until: receipt.until } : null,
    checkoutUrl: open ? payment.checkoutUrl : null,
    sandboxPhoneUrl: open && phonePage ? `${phonePage}?phone=${phone}` : null,
  };
}

function partlyRefunded({ status, refundedCents }: Payment): string | undefined {
  if (refundedCents === 0 || status === 'reversed') return undefined;
  return `${formatShillings(refundedCents / 100)} of this payment was returned to the card.`;
}

export async function overviewOf(services: Services, userId: string): Promise<Omit<Overview, 'usage'>> {
  const { tier, state, paidUntil, periods } = await currentPlanOf(services, userId);
  const history = await planHistoryOf(services, userId);
  const { trialUntil, cancelled } = history;
  const saved = await savedRenewalOf(services, userId);
  const listed = await latestPayments(services, userId);
  const chargeAt = paidUntil && renewalAttempts(paidUntil).find((at) => at > services.clock());
  const [, next] = periods;
  return {
    plan: tier,
    state,
    paidUntil: paidUntil?.toISOString() ?? null,
    trialUntil: state === 'trial' && trialUntil ? trialUntil.toISOString() : null,
    graceUntil: state === 'grace' && paidUntil ? after(paidUntil, GRACE).toISOString() : null,
    periods: toPeriodViews(periods),
    next: next ? { plan: next.plan, from: next.from.toISOString() } : null,
    cancelled: cancelled && paidUntil !== null,
    renewal:
      saved && !cancelled && chargeAt
        ? {
            card: saved.cardLabel ?? 'card',
            amount: renewalPrice(saved),
            at: chargeAt.toISOString(),
          }
        : null,
    savedCard: saved && paidUntil ? (saved.cardLabel ?? 'card') : null,
    payments: listed.map((payment) => toPaymentView(services, withCurrentDates(payment, history))),
  };
}

/** What this order would give if it were paid now. */
export async function quoteFor(services: Services, userId: string, { tier, billing }: Order): Promise<Quote> {
  refuseWhenOff(services);
  const at = services.clock();
  const history = await planHistoryOf(services, userId);
  const currentPlan = planAt(history, at);
  const amount = PLANS[tier].price[billing];
  const { kept, bought, credit, creditMs } = buy(history.spans, { at, tier, billing, amount });
  const earlier = await latestPayments(services, userId);
  const paid = earlier.filter(({ status }) => status === 'paid');
  const { mpesa, card } = paymentAccounts(services);
  const renewal = await renewalOf(services, userId);
  const modeOf = (account?: { sandbox: boolean }) =>
    account ? (account.sandbox ? 'sandbox' : 'live') : 'off';
  return {
    amount,
    vatPercent: services.config.VAT_PERCENT,
    from: bought.from.toISOString(),
    until: bought.until.toISOString(),
    follows: kept.at(-1)?.tier ?? null,
    periods: toPeriodViews(periodsOf([...kept, bought], at)),
    renewsFrom: renewal ? (renewal.cardLabel ?? 'card') : null,
    undecided: await undecidedPayment(services, userId),
    credit: Math.round(credit),
    creditDays: Math.floor(creditMs / DAY),
    endsTrial: currentPlan.state === 'trial',
    methods: { mpesa: modeOf(mpesa), card: modeOf(card) },
    lastUsed: {
      method: paid[0]?.method ?? null,
      phone: paid.find(({ phone }) => phone)?.phone ?? null,
      kraPin: paid[0]?.payerPin ?? null,
    },
    openPaymentId:
      earlier.find(({ status, method }) => status === 'pending' && method === 'mpesa')?.id ?? null,
  };
}
