import { createHmac } from 'node:crypto';
import { sha256 } from '../core/credentials.ts';
import { notify } from '../core/notify.ts';
import { plannedFaults } from '../core/planned-faults.ts';
import type { World } from '../core/world.ts';

export const SECRET_KEY = 'sk_test_sandbox';
export const OUTCOMES = [
  'success',
  'success-with-fee',
  'success-single-use',
  'failed',
  'abandoned',
  'pending',
  'reversed',
] as const;
export const WEBHOOKS = ['once', 'twice', 'never', 'bad-signature'] as const;
export const CALLS = ['initialize', 'verify', 'charge', 'refunds'] as const;
export const FAULTS = [
  'drop',
  'accept-then-drop',
  'accept-then-500',
  'rate-limit',
  'decline',
  'paused',
] as const;

export type Outcome = (typeof OUTCOMES)[number];

export type Transaction = {
  id: number;
  reference: string;
  accessCode: string;
  email: string;
  /** In cents. */
  amount: number;
  callbackUrl?: string;
  metadata?: Record<string, unknown>;
  outcome: Outcome;
  createdAt: number;
  paidAt?: number;
  /** In cents, oldest first. */
  refunds?: number[];
};

const WEBHOOK_PATH = '/api/billing/paystack/webhook';
const FEE_RATE = 0.029;
const GATEWAY_RESPONSES: Record<string, string> = { success: 'Successful', failed: 'Declined' };

export const transactions = (world: World) => world.journal.table<Transaction>('paystack.transactions');
/** The reference behind each access code and each reusable authorization code. */
export const references = (world: World) => world.journal.table<string>('paystack.codes');
export const faults = (world: World) =>
  plannedFaults<(typeof CALLS)[number], (typeof FAULTS)[number]>(world, 'paystack.faults');

export function statusOf({ outcome }: Transaction): string {
  return outcome.startsWith('success') ? 'success' : outcome;
}

export function settle(world: World, transaction: Transaction, outcome: Outcome): Transaction {
  const settled = { ...transaction, outcome };
  if (statusOf(settled) === 'success') {
    settled.paidAt ??= world.now();
    if (outcome !== 'success-single-use')
      references(world).put(authorizationCode(settled), settled.reference);
  }
  transactions(world).put(settled.reference, settled);
  return settled;
}

export function viewRefunds({ id, refunds = [] }: Transaction) {
  return refunds.map((amount, index) => ({
    id: id * 100 + index,
    transaction: id,
    domain: 'test',
    amount,
    currency: 'KES',
    status: 'processed',
  }));
}

export function view(transaction: Transaction) {
  const { id, reference, amount, email, outcome, paidAt, createdAt } = transaction;
  const status = statusOf(transaction);
  const fees = Math.round(amount * FEE_RATE);
  const paid = paidAt === undefined ? null : new Date(paidAt).toISOString();
  const created = new Date(createdAt).toISOString();
  const payer = sha256(email).toString('hex').slice(0, 15);
  const card = {
    last4: '4081',
    bin: '408408',
    exp_month: '12',
    exp_year: '2035',
    card_type: 'visa ',
    brand: 'visa',
    bank: 'Sample Bank',
  };
  const authorization = {
    ...card,
    authorization_code: authorizationCode(transaction),
    channel: 'card',
    country_code: 'KE',
  };
  return {
    id,
    domain: 'test',
    status,
    reference,
    amount: outcome === 'success-with-fee' ? amount + fees : amount,
    requested_amount: amount,
    fees: paid ? fees : null,
    currency: 'KES',
    channel: 'card',
    gateway_response: GATEWAY_RESPONSES[status] ?? 'The transaction was not completed',
    message: null,
    paid_at: paid,
    paidAt: paid,
    created_at: created,
    createdAt: created,
    metadata: transaction.metadata ?? '',
    customer: { id: parseInt(payer.slice(0, 7), 16), email, customer_code: `CUS_${payer}` },
    authorization: paid
      ? { ...authorization, reusable: outcome !== 'success-single-use', signature: `SIG_${payer}` }
      : {},
    log: null,
    plan: null,
  };
}

/** Gives the status with which each delivery was answered. A failed charge has no event. */
export async function sendWebhook(world: World, transaction: Transaction, how: (typeof WEBHOOKS)[number]) {
  const event = eventOf(transaction);
  if (how === 'never' || !event || !transaction.callbackUrl) return [];
  const address = new URL(WEBHOOK_PATH, transaction.callbackUrl).href;
  const body = JSON.stringify(event);
  const signature = createHmac('sha512', how === 'bad-signature' ? 'another key' : SECRET_KEY)
    .update(body)
    .digest('hex');
  const send = () => notify(world, address, body, { 'x-paystack-signature': signature });
  return how === 'twice' ? [await send(), await send()] : [await send()];
}

function eventOf(transaction: Transaction) {
  const data = view(transaction);
  if (data.status === 'reversed' || transaction.refunds) {
    const { reference, amount, currency, domain, customer } = data;
    return {
      event: 'refund.processed',
      data: {
        status: 'processed',
        transaction_reference: reference,
        amount: String(transaction.refunds?.at(-1) ?? amount),
        currency,
        domain,
        customer,
      },
    };
  }
  if (data.status !== 'success') return undefined;
  // The webhook's event has fewer fields than the answer of `verify`.
  const authorization = { ...data.authorization, reusable: undefined, signature: undefined };
  return {
    event: 'charge.success',
    data: { ...data, authorization, requested_amount: undefined, fees: null, metadata: 0 },
  };
}

function authorizationCode({ accessCode }: Transaction): string {
  return `AUTH_${sha256(accessCode).toString('hex').slice(0, 10)}`;
}
