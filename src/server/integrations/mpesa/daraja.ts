import { z } from 'zod';
import { after, HOUR, SECOND } from '../../../domain/time/durations.ts';
import { callNetwork, type Answer } from '../networks/call-network.ts';
import { NetworkError } from '../networks/outcome.ts';
import type { MpesaAccount } from './account.ts';
import { code } from './callback.ts';

const NAIROBI_OFFSET = 3 * HOUR;
const BAD_TOKEN = new Set(['404.001.03', '401.002.01', '400.003.01']);
// Any other 500 may have come after the prompt went out.
const REFUSED_WITH_500 = new Set(['500.001.1001', '500.003.02', '500.003.03']);

const tokenAnswer = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().positive() });
const pushAnswer = z.object({
  ResponseCode: code.pipe(z.literal('0')),
  CheckoutRequestID: z.string().min(1),
});
const queryAnswer = z.object({ ResultCode: code.optional().catch(undefined) });
const errorAnswer = z
  .object({ errorCode: z.string(), errorMessage: z.string().catch('') })
  .catch({ errorCode: '', errorMessage: '' });

/** Gives the shared token, or a newer one than the token that Daraja has just refused. */
export type TokenSource = (refused?: string) => Promise<string>;

export interface Daraja {
  account: MpesaAccount;
  token: TokenSource;
  now: Date;
}

export type Refusal = 'bad-phone' | 'prompt-open' | 'busy' | 'our-fault';
type Pushed =
  | { kind: 'sent'; checkoutId: string }
  | { kind: 'refused'; why: Refusal; detail: string }
  | { kind: 'unknown' };

/** Daraja will not give a token for these credentials. */
class BadCredentials extends Error {}

export async function fetchToken({ api, consumerKey, consumerSecret }: MpesaAccount) {
  const answer = await callNetwork('M-Pesa', `${api}/oauth/v1/generate?grant_type=client_credentials`, {
    headers: { authorization: `Basic ${base64(`${consumerKey}:${consumerSecret}`)}` },
  }).catch(() => undefined);
  const parsed = tokenAnswer.safeParse(answer?.body);
  if (parsed.success) return { token: parsed.data.access_token, lifeMs: parsed.data.expires_in * SECOND };
  if (answer?.status === 400 || answer?.status === 401)
    throw new BadCredentials('Daraja refused MPESA_CONSUMER_KEY and MPESA_CONSUMER_SECRET.');
  throw new NetworkError('retry', 'M-Pesa gave no token.');
}

/** Sends the prompt. A second prompt could be a second payment, so it is sent again only if the token was refused. */
export async function push(
  daraja: Daraja,
  order: { phone: string; amount: number; callbackUrl: string },
): Promise<Pushed> {
  const { till, shortCode } = daraja.account;
  try {
    const answer = await post(daraja, 'stkpush/v1/processrequest', {
      TransactionType: till ? 'CustomerBuyGoodsOnline' : 'CustomerPayBillOnline',
      Amount: order.amount,
      PartyA: order.phone,
      PartyB: till ?? shortCode,
      PhoneNumber: order.phone,
      CallBackURL: order.callbackUrl,
      AccountReference: 'Chapisha',
      TransactionDesc: 'Chapisha plan',
    });
    const accepted = pushAnswer.safeParse(answer.body);
    return accepted.success ? { kind: 'sent', checkoutId: accepted.data.CheckoutRequestID } : unsent(answer);
  } catch (error) {
    if (error instanceof BadCredentials) return { kind: 'refused', why: 'our-fault', detail: error.message };
    if (!(error instanceof NetworkError)) throw error;
    return error.remedy === 'retry'
      ? { kind: 'refused', why: 'busy', detail: error.message }
      : { kind: 'unknown' };
  }
}

/** The result code of a prompt; `open` while Daraja has none, and `silent` when Daraja could not be asked. */
export async function query(
  daraja: Daraja,
  checkoutId: string,
): Promise<{ code: string } | 'open' | 'silent'> {
  try {
    const { status, body } = await post(daraja, 'stkpushquery/v1/query', { CheckoutRequestID: checkoutId });
    const result = status === 200 ? queryAnswer.safeParse(body).data?.ResultCode : undefined;
    if (result !== undefined) return { code: result };
    const { errorMessage } = errorAnswer.parse(body);
    return /being processed|not exist|CheckoutRequestID/i.test(errorMessage) ? 'open' : 'silent';
  } catch (error) {
    if (error instanceof NetworkError || error instanceof BadCredentials) return 'silent';
    throw error;
  }
}

function unsent({ status, body }: Answer): Pushed {
  const { errorCode, errorMessage } = errorAnswer.parse(body);
  const refused = (status >= 400 && status < 500) || status === 503 || REFUSED_WITH_500.has(errorCode);
  if (!refused) return { kind: 'unknown' };

  const because = (why: Refusal): Pushed => ({
    kind: 'refused',
    why,
    detail: `Daraja answered ${status} ${errorCode} ${errorMessage}`.trim(),
  });
  if (/Invalid PhoneNumber/i.test(errorMessage)) return because('bad-phone');
  if (/lock subscriber/i.test(errorMessage)) return because('prompt-open');
  if (status === 401) return because('our-fault');
  return because(errorCode === '' || errorCode.startsWith('500.003') ? 'busy' : 'our-fault');
}

async function post({ account, token, now }: Daraja, path: string, fields: object): Promise<Answer> {
  const timestamp = after(now, NAIROBI_OFFSET).toISOString().replace(/\D/g, '').slice(0, 14);
  const send = (bearer: string) =>
    callNetwork('M-Pesa', `${account.api}/mpesa/${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        BusinessShortCode: account.shortCode,
        Password: base64(account.shortCode + account.passkey + timestamp),
        Timestamp: timestamp,
        ...fields,
      }),
    });
  const first = await token();
  const answer = await send(first);
  const isRefused = answer.status === 401 || BAD_TOKEN.has(errorAnswer.parse(answer.body).errorCode);
  return isRefused ? send(await token(first)) : answer;
}

const base64 = (text: string) => Buffer.from(text).toString('base64');
