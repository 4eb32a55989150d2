import { randomBytes, randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { count } from '../core/counters.ts';
import { drop } from '../core/faults.ts';
import { answerErrorsIn, Refusal } from '../core/refusal.ts';
import { asParams, bearerOf, entryOf, textOf, webUrl, type Params } from '../core/request.ts';
import { SECOND } from '../core/time.ts';
import type { World } from '../core/world.ts';
import {
  catchAllError,
  DARAJA_ERRORS,
  darajaError,
  faults,
  invalidField,
  invalidToken,
  REFUSALS,
  type CALLS,
} from './errors.ts';
import {
  addPrompt,
  callBack,
  describe,
  expireIfDue,
  idsOf,
  latestPrompt,
  prompts,
  settle,
  timestamp,
  type Prompt,
} from './prompts.ts';

const BASIC = `Basic ${btoa('sandbox-mpesa:sandbox-mpesa-secret')}`;
const PASSKEY = 'sandbox-passkey';
const TOKEN_SECONDS = 3599;
const PHONE = /^254[17]\d{8}$/;
const BANNED_IN_URL = /m-?pesa|safaricom|exe|cmd|sql|query|[<>]/i;
const ACCEPTED = 'Success. Request accepted for processing';

/** It has one row, because a new token ends the one before. */
const tokens = (world: World) => world.journal.table<{ text: string; expiresAt: number }>('mpesa.tokens');

export function serveDaraja(app: FastifyInstance, world: World): void {
  answerErrorsIn(app, DARAJA_ERRORS);

  app.get('/oauth/v1/generate', (request, reply) => {
    const { authorization } = request.headers;
    if (!authorization?.startsWith('Basic '))
      throw darajaError(400, '400.008.01', 'Invalid Authentication passed');
    if (asParams(request.query).grant_type !== 'client_credentials')
      throw darajaError(400, '400.008.02', 'Invalid grant type passed');
    if (authorization !== BASIC) throw new Refusal(400, '');
    if (takeFault(world, 'token') === 'drop') return drop(world, reply);
    const text = randomBytes(14).toString('hex');
    tokens(world).put('live', { text, expiresAt: world.now() + TOKEN_SECONDS * SECOND });
    return { access_token: text, expires_in: String(TOKEN_SECONDS) };
  });

  app.post('/mpesa/stkpush/v1/processrequest', async (request, reply) => {
    const body = asParams(request.body);
    const order = readPush(body, admit(world, request));
    const fault = takeFault(world, 'push');
    if (fault === 'drop') return drop(world, reply);
    const earlier = expireIfDue(world, latestPrompt(world, order.phone));
    if (earlier && !earlier.result) {
      if (fault === 'spoil-open-prompt') await callBack(world, settle(world, earlier, '1001'), 'once');
      throw catchAllError(
        'Unable to lock subscriber, a transaction is already in process for the current subscriber',
      );
    }
    const serial = String(count(world, 'mpesa.pushes')).padStart(10, '0');
    const id = `ws_CO_${timestamp(world.now())}${serial}`;
    const prompt: Prompt = { ...order, id, merchantRequestId: randomUUID(), sentAt: world.now(), fault };
    addPrompt(world, prompt);
    if (fault === 'accept-then-drop') return drop(world, reply);
    if (fault === 'accept-then-500') throw DARAJA_ERRORS.serverError();
    if (fault === 'callback-first') await callBack(world, settle(world, prompt, '0'), 'once');
    return { ...idsOf(prompt), ResponseCode: '0', ResponseDescription: ACCEPTED, CustomerMessage: ACCEPTED };
  });

  app.post('/mpesa/stkpushquery/v1/query', (request, reply) => {
    const shortcode = admit(world, request);
    const id = field(asParams(request.body), 'CheckoutRequestID', /^ws_CO_\d+$/);
    const fault = takeFault(world, 'query');
    if (fault === 'drop') return drop(world, reply);
    const prompt = expireIfDue(world, prompts(world).get(id));
    if (prompt?.shortcode !== shortcode) throw REFUSALS['does-not-exist']();
    const code = prompt.result?.code ?? '4999';
    return {
      ResponseCode: '0',
      ResponseDescription: 'The service request has been accepted successfully',
      ...idsOf(prompt),
      ...(fault !== 'no-result-code' && { ResultCode: code, ResultDesc: describe(code) }),
    };
  });
}

/** Checks the token and the password, and gives the shortcode. */
function admit(world: World, request: FastifyRequest): string {
  const token = tokens(world).get('live');
  if (!token || token.text !== bearerOf(request) || token.expiresAt <= world.now()) throw invalidToken();
  const body = asParams(request.body);
  const shortcode = field(body, 'BusinessShortCode', /^\d{5,7}$/);
  const time = field(body, 'Timestamp', /^\d{14}$/);
  if (body.Password !== btoa(shortcode + PASSKEY + time)) throw catchAllError('Wrong credentials');
  return shortcode;
}

function readPush(body: Params, shortcode: string) {
  const type = field(body, 'TransactionType', /^Customer(PayBill|BuyGoods)Online$/);
  const receiver = field(body, 'PartyB', /^\d{5,7}$/);
  if (type === 'CustomerPayBillOnline' && receiver !== shortcode) throw invalidField('PartyB');
  const amount = Number(field(body, 'Amount', /^[1-9]\d*$/));
  if (amount > 250_000) throw invalidField('Amount');
  const phone = field(body, 'PhoneNumber', PHONE);
  field(body, 'PartyA', PHONE);
  field(body, 'TransactionDesc', /^.{1,13}$/, 'Remarks');
  const callbackUrl = textOf(body, 'CallBackURL') ?? '';
  if (!webUrl(callbackUrl) || BANNED_IN_URL.test(callbackUrl)) throw invalidField('CallBackURL');
  return {
    shortcode,
    amount,
    phone,
    callbackUrl,
    reference: field(body, 'AccountReference', /^[a-z\d]{1,12}$/i),
  };
}

function field(body: Params, name: string, pattern: RegExp, reportedAs = name): string {
  const value = textOf(body, name) ?? '';
  if (!pattern.test(value)) throw invalidField(reportedAs);
  return value;
}

/** Throws a fault that is an error answer, and gives any other to the caller. */
function takeFault(world: World, call: (typeof CALLS)[number]): string | undefined {
  const fault = faults(world).take(call);
  if (fault === 'expire-token') tokens(world).put('live', { text: '', expiresAt: 0 });
  const refusal = entryOf(REFUSALS, fault ?? '');
  if (refusal) throw refusal();
  return fault;
}
