import { randomBytes, randomUUID } from 'node:crypto';
import { and, desc, eq, gt } from 'drizzle-orm';
import type { CheckoutOrder } from '../../../contract/billing.ts';
import { checkoutPath } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { after, HOUR, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { AppError, conflict } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { MpesaAccount } from '../../integrations/mpesa/account.ts';
import { push, type Refusal } from '../../integrations/mpesa/daraja.ts';
import { OUR_FAULT } from '../../integrations/mpesa/results.ts';
import type { PaystackAccount } from '../../integrations/paystack/account.ts';
import { initialize } from '../../integrations/paystack/transactions.ts';
import { requireConfirmed } from '../identity/email-state.ts';
import { getUser } from '../identity/users.ts';
import type { Services } from '../services.ts';
import { paymentAccounts, refuseWhenOff } from './accounts.ts';
import { darajaFor } from './mpesa-access.ts';
import { settleFailed } from './settle.ts';
import { renewalOf, withSubscriptionLock } from './subscription.ts';
import { payments, type Payment } from './tables.ts';
import { updatePayment } from './update-payment.ts';

const FIRST_CHECK = 5 * SECOND;
/** For this long, asking again gives the payment that is already open. */
const OPEN_FOR = { mpesa: 2 * MINUTE, card: 30 * MINUTE };
const CHECKOUTS: RateLimit = { name: 'checkout', what: 'attempts to pay', max: 20, windowMs: HOUR };
const PROMPTS: RateLimit = { name: 'prompt', what: 'prompts to that phone', max: 30, windowMs: HOUR };

const PROMPT_OPEN =
  'Another M-Pesa request is open on that phone. Answer or close it, then try again in a minute.';
const REFUSALS: Record<Refusal, [status: number, code: string, message: string]> = {
  'bad-phone': [400, 'bad_phone', 'M-Pesa does not accept that number. Check it or use another.'],
  'prompt-open': [409, 'prompt_open', PROMPT_OPEN],
  busy: [503, 'mpesa_busy', 'M-Pesa is busy, and you were not charged. Try again in a minute.'],
  'our-fault': [503, 'mpesa_refused', `We could not start the payment. ${OUR_FAULT}`],
};
const NOT_SET_UP = {
  mpesa:
    'M-Pesa is not set up on this site. It needs live values for MPESA_CONSUMER_KEY, MPESA_CONSUMER_SECRET, MPESA_PASSKEY and MPESA_SHORTCODE.',
  card: 'Cards are not set up on this site. They need a live PAYSTACK_SECRET_KEY.',
};

/** Commits the payment, then asks its service once. Returns the payment's id. */
export async function checkout(services: Services, userId: string, order: CheckoutOrder, origin: string) {
  refuseWhenOff(services);
  const accounts = paymentAccounts(services);
  const account = accounts[order.method];
  if (!account) throw conflict('not_set_up', NOT_SET_UP[order.method]);
  await requireConfirmed(services, userId, 'pay');

  // Hex, because Daraja refuses a callback address that contains certain words, which a random token might
  // spell.
  const token = randomBytes(24).toString('hex');
  const own =
    order.method === 'mpesa' ? { callbackTokenHash: hashToken(token) } : { reference: randomUUID() };
  const { payment, isNew } = await openPayment(services, userId, order, { ...own, sandbox: account.sandbox });
  if (isNew && 'passkey' in account) await sendPrompt(services, account, payment, token);
  if (isNew && 'secretKey' in account) await openCardPage(services, account, payment, origin);
  return payment.id;
}

function openPayment(
  outer: Services,
  userId: string,
  order: CheckoutOrder,
  own: Partial<Payment> & { sandbox: boolean },
) {
  return withSubscriptionLock(outer, userId, async (services) => {
    const { db, clock } = services;
    const { plan: tier, billing, method } = order;
    const phone = (method === 'mpesa' && order.phone) || null;
    const renews = (await renewalOf(services, userId)) !== undefined;
    const wanted = {
      tier,
      billing,
      renewalAgreed: (order.autoRenew ?? renews) && (method === 'card' || renews),
      payerPin: order.kraPin ?? null,
    };
    const open = await db
      .select()
      .from(payments)
      .where(
        and(
          eq(payments.userId, userId),
          eq(payments.status, 'pending'),
          eq(payments.method, method),
          eq(payments.sandbox, own.sandbox),
          eq(payments.automatic, false),
          gt(payments.createdAt, after(clock(), -OPEN_FOR[method])),
          phone ? eq(payments.phone, phone) : undefined,
        ),
      )
      .orderBy(desc(payments.position));
    const same = open.find((one) =>
      Object.entries(wanted).every(([key, value]) => one[key as keyof Payment] === value),
    );
    if (same) return { payment: same, isNew: false };
    if (phone && open.length > 0) throw conflict('prompt_open', PROMPT_OPEN);

    await countAttempt(services, CHECKOUTS, userId);
    if (phone) await countAttempt(services, PROMPTS, phone);
    const user = await getUser(db, userId);
    const now = clock();
    const added = await db
      .insert(payments)
      .values({
        ...own,
        ...wanted,
        userId,
        method,
        phone,
        payerName: [user.fullName, user.company].filter(Boolean).join(', '),
        payerEmail: user.email,
        amount: PLANS[tier].price[billing],
        status: 'pending',
        createdAt: now,
        heardAt: now,
        checkAt: after(now, FIRST_CHECK),
      })
      .returning();
    return { payment: onlyRow(added), isNew: true };
  });
}

async function sendPrompt(services: Services, account: MpesaAccount, payment: Payment, token: string) {
  const pushed = await push(darajaFor(services, account), {
    phone: payment.phone ?? '',
    amount: payment.amount,
    callbackUrl: `${account.callbackOrigin}/api/billing/phone-result/${token}`,
  });
  // Daraja did not answer, but the prompt may have reached the phone. If so, its callback will identify it.
  if (pushed.kind === 'unknown') return;
  if (pushed.kind === 'sent') {
    await updatePayment(services, payment.id, { reference: pushed.checkoutId });
    return;
  }
  const [status, code, message] = REFUSALS[pushed.why];
  await settleFailed(services, payment, message, pushed.why === 'our-fault' ? pushed.detail : undefined);
  throw new AppError(status, code, message);
}

async function openCardPage(services: Services, account: PaystackAccount, payment: Payment, origin: string) {
  const cancelUrl = `${origin}${checkoutPath(payment)}`;
  const opened = await initialize(
    account,
    { reference: payment.reference ?? '', email: payment.payerEmail, amount: payment.amount },
    { cancelUrl, returnUrl: `${cancelUrl}&payment=${payment.id}` },
  );
  if ('url' in opened) {
    await updatePayment(services, payment.id, { checkoutUrl: opened.url });
    return;
  }
  const message = 'The card page could not be opened, and you were not charged. Try again, or pay by M-Pesa.';
  await settleFailed(services, payment, message, opened.refusal && `Paystack refused: ${opened.refusal}`);
  throw new AppError(503, 'card_unavailable', message);
}
