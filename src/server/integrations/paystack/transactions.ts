import { z } from 'zod';
import { callNetwork, type Answer } from '../networks/call-network.ts';
import { NetworkError } from '../networks/outcome.ts';
import type { PaystackAccount } from './account.ts';

const CENTS = 100;

const words = z.string().trim().catch('');
const link = z.object({ data: z.object({ authorization_url: z.url({ protocol: /^https?$/ }) }) });
const refusal = z.object({ message: words, code: words }).catch({ message: '', code: '' });
const authorization = z.object({
  authorization_code: words,
  reusable: z.boolean().catch(false),
  brand: words,
  last4: words,
});
const verified = z.object({
  data: z.object({
    id: z.coerce.string(),
    status: z.string(),
    reference: z.string(),
    currency: z.string(),
    domain: z.string(),
    amount: z.coerce.number(),
    requested_amount: z.coerce.number().nullish(),
    gateway_response: words,
    authorization: authorization.optional().catch(undefined),
  }),
});
const refunds = z.object({
  data: z.array(z.object({ amount: z.coerce.number().int(), status: z.string() })),
});

interface Charge {
  reference: string;
  email: string;
  /** In shillings. */
  amount: number;
}

export interface Card {
  brand: string;
  last4: string;
  /** The authorisation code that charges the card again, where the bank allows that. */
  code: string | undefined;
}

type Started = { url: string } | { refusal: string | undefined };

type Verdict =
  | { kind: 'paid'; card: Card | undefined }
  | { kind: 'declined'; reason: string }
  | { kind: 'partly-refunded'; cents: number }
  | { kind: 'mismatch' | 'reversed' | 'unfinished' | 'processing' | 'not-found' | 'silent' };

/** Opens a hosted checkout. Without its address nobody can pay, so a lost answer is a plain failure. */
export async function initialize(
  account: PaystackAccount,
  charge: Charge,
  back: { returnUrl: string; cancelUrl: string },
): Promise<Started> {
  const answer = await call(account, 'transaction/initialize', {
    ...fieldsOf(charge),
    channels: ['card'],
    callback_url: back.returnUrl,
    metadata: { cancel_action: back.cancelUrl },
  });
  return readStarted(account, answer);
}

/** Charges a saved card once. Only `verify` says whether money moved; `url` is a challenge for the payer. */
export async function chargeCard(account: PaystackAccount, charge: Charge, code: string): Promise<Started> {
  const answer = await call(account, 'transaction/charge_authorization', {
    ...fieldsOf(charge),
    authorization_code: code,
  });
  return readStarted(account, answer);
}

export async function verify(
  account: PaystackAccount,
  { reference, amount }: Charge,
  wasPaid: boolean,
): Promise<Verdict> {
  const answer = await call(account, `transaction/verify/${encodeURIComponent(reference)}`);
  const data = verified.safeParse(answer?.body).data?.data;
  if (!data) {
    const { message, code } = refusal.parse(answer?.body);
    const isMissing = code === 'transaction_not_found' || /reference not found/i.test(message);
    return { kind: isMissing ? 'not-found' : 'silent' };
  }
  if (data.status === 'failed') return { kind: 'declined', reason: data.gateway_response.slice(0, 200) };
  // Paystack does not document which status a partly refunded transaction has, so both are checked.
  const refund =
    (data.status === 'reversed' || (data.status === 'success' && wasPaid)) &&
    (await readRefunds(account, data.id, amount, data.status === 'reversed'));
  if (refund) return refund;
  if (data.status !== 'success') return { kind: data.status === 'abandoned' ? 'unfinished' : 'processing' };

  // A payer who bears the fee pays more than was asked.
  const matches =
    data.reference === reference &&
    data.currency === 'KES' &&
    data.domain === (account.sandbox ? 'test' : 'live') &&
    data.amount >= amount * CENTS &&
    (data.requested_amount ?? amount * CENTS) === amount * CENTS;
  if (!matches) return { kind: 'mismatch' };
  const { brand, last4, reusable, authorization_code: code } = data.authorization ?? authorization.parse({});
  return {
    kind: 'paid',
    card: last4 ? { brand, last4, code: reusable && code ? code : undefined } : undefined,
  };
}

/** Undefined when nothing was refunded. Refunds are listed by the transaction's id, not by its reference. */
async function readRefunds(
  account: PaystackAccount,
  id: string,
  amount: number,
  isReversed: boolean,
): Promise<Verdict | undefined> {
  const answer = await call(account, `refund?transaction=${encodeURIComponent(id)}&perPage=100`);
  const listed = refunds.safeParse(answer?.body).data?.data;
  if (!listed) return { kind: 'silent' };
  const cents = listed
    .filter(({ status }) => (isReversed ? status !== 'failed' : status === 'processed'))
    .reduce((sum, refund) => sum + refund.amount, 0);
  // Reversed with no refund is a chargeback.
  if (cents === 0) return isReversed ? { kind: 'reversed' } : undefined;
  return cents < amount * CENTS ? { kind: 'partly-refunded', cents } : { kind: 'reversed' };
}

const fieldsOf = ({ reference, email, amount }: Charge) => ({
  reference,
  email,
  amount: amount * CENTS,
  currency: 'KES',
});

function readStarted({ localOrigin }: PaystackAccount, answer: Answer | undefined): Started {
  const url = link.safeParse(answer?.body).data?.data.authorization_url;
  if (url === undefined) return { refusal: refusalIn(answer) };
  return { url: localOrigin && url.startsWith(`${localOrigin}/`) ? url.slice(localOrigin.length) : url };
}

/** Paystack's reason, when it certainly did nothing and would refuse again. */
function refusalIn(answer: Answer | undefined): string | undefined {
  if (!answer || answer.status < 400 || answer.status >= 500 || answer.status === 429) return undefined;
  const { code, message } = refusal.parse(answer.body);
  return code === 'duplicate_reference' ? undefined : message.slice(0, 200) || `status ${answer.status}`;
}

function call({ api, secretKey }: PaystackAccount, path: string, body?: object): Promise<Answer | undefined> {
  return callNetwork('Paystack', `${api}/${path}`, {
    headers: { authorization: `Bearer ${secretKey}`, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch((error: unknown) => {
    if (error instanceof NetworkError) return undefined;
    throw error;
  });
}
