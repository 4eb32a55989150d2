import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { count } from '../core/counters.ts';
import { drop } from '../core/faults.ts';
import { answerErrorsIn, Refusal } from '../core/refusal.ts';
import { asParams, bearerOf, originOf, textOf, webUrl, type Params } from '../core/request.ts';
import type { World } from '../core/world.ts';
import {
  faults,
  references,
  SECRET_KEY,
  sendWebhook,
  settle,
  transactions,
  view,
  viewRefunds,
  type CALLS,
  type Transaction,
} from './transactions.ts';

const SMALLEST_AMOUNT = 300;

export function servePaystackApi(app: FastifyInstance, world: World): void {
  answerErrorsIn(app, {
    badRequest: (message) => invalid(message),
    notFound: () => invalid('Not found', 'not_found', 404),
    serverError,
  });
  app.addHook('onRequest', (request, _reply, done) => {
    done(bearerOf(request) === SECRET_KEY ? undefined : invalid('Invalid key', 'invalid_Key', 401));
  });

  app.post('/transaction/initialize', (request, reply) => {
    const body = asParams(request.body);
    const callbackUrl = textOf(body, 'callback_url');
    if (callbackUrl !== undefined && !webUrl(callbackUrl))
      throw invalid('callback_url must be an absolute URL');
    const draft = { ...readTransaction(world, body), callbackUrl };
    return answer(world, reply, 'initialize', 'Authorization URL created', () =>
      openCheckout(world, request, draft),
    );
  });

  app.get<{ Params: { reference: string } }>('/transaction/verify/:reference', (request, reply) => {
    const transaction = transactions(world).get(request.params.reference);
    if (!transaction) throw invalid('Transaction reference not found', 'transaction_not_found');
    return answer(world, reply, 'verify', 'Verification successful', () => view(transaction));
  });

  // A reference in place of the id finds nothing.
  app.get('/refund', (request, reply) => {
    const id = textOf(asParams(request.query), 'transaction');
    const asked = transactions(world)
      .rows()
      .filter((row) => id === undefined || String(row.id) === id);
    return answer(world, reply, 'refunds', 'Refunds retrieved', () => asked.flatMap(viewRefunds));
  });

  app.post('/transaction/charge_authorization', (request, reply) => {
    const body = asParams(request.body);
    const code = textOf(body, 'authorization_code') ?? '';
    const first = code.startsWith('AUTH_')
      ? transactions(world).get(references(world).get(code) ?? '')
      : undefined;
    const draft = { ...readTransaction(world, body), callbackUrl: first?.callbackUrl };
    if (!first) throw invalid('Invalid authorization code');
    if (first.email !== draft.email) throw invalid('Email does not match the authorization');
    return answer(world, reply, 'charge', 'Charge attempted', (fault) => {
      if (fault === 'paused') return { paused: true, ...openCheckout(world, request, draft) };
      const charged = settle(world, draft, fault === 'decline' ? 'failed' : 'success');
      void sendWebhook(world, charged, 'once');
      const data = view(charged);
      return { ...data, transaction_date: data.created_at, paid_at: undefined, paidAt: undefined };
    });
  });
}

function answer(
  world: World,
  reply: FastifyReply,
  call: (typeof CALLS)[number],
  message: string,
  act: (fault?: string) => object,
) {
  const fault = faults(world).take(call);
  if (fault === 'drop') return drop(world, reply);
  if (fault === 'rate-limit') {
    const headers = { 'x-ratelimit-limit': 100, 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': 5 };
    throw new Refusal(
      429,
      { status: false, message: 'Rate limit exceeded', type: 'api_error', code: 'rate_limited' },
      headers,
    );
  }
  const data = act(fault);
  if (fault === 'accept-then-500') throw serverError();
  return fault === 'accept-then-drop' ? drop(world, reply) : { status: true, message, data };
}

function readTransaction(world: World, body: Params): Transaction {
  const email = textOf(body, 'email');
  const amount = Number(textOf(body, 'amount'));
  const reference = textOf(body, 'reference');
  if (!email) throw invalid('Email Address is required', 'missing_params');
  if (!z.email().safeParse(email).success) throw invalid('Invalid Email Address Passed');
  if (body.amount === undefined) throw invalid('Amount is required', 'missing_params');
  if (!Number.isSafeInteger(amount) || amount < SMALLEST_AMOUNT)
    throw invalid(`Amount must be whole cents, from ${SMALLEST_AMOUNT}`);
  if ((body.currency ?? 'KES') !== 'KES')
    throw invalid('Currency not supported by merchant', 'unsupported_currency', 403);
  if (reference !== undefined && !/^[a-z\d.=-]{1,100}$/i.test(reference))
    throw invalid('Invalid character in transaction reference');
  if (transactions(world).get(reference ?? ''))
    throw invalid('Duplicate Transaction Reference', 'duplicate_reference');
  return {
    id: 4_000_000_000 + count(world, 'paystack.ids'),
    reference: reference ?? `T_${randomBytes(6).toString('hex')}`,
    accessCode: randomBytes(12).toString('hex'),
    email,
    amount,
    metadata: readMetadata(body.metadata),
    outcome: 'abandoned',
    createdAt: world.now(),
  };
}

function readMetadata(value: unknown): Params | undefined {
  try {
    return value ? asParams(typeof value === 'string' ? JSON.parse(value) : value) : undefined;
  } catch {
    throw invalid('metadata must be JSON');
  }
}

function openCheckout(world: World, request: FastifyRequest, transaction: Transaction) {
  const { accessCode, reference } = transaction;
  transactions(world).put(reference, transaction);
  references(world).put(accessCode, reference);
  return {
    authorization_url: `${originOf(request)}${world.root}/paystack/checkout/${accessCode}`,
    access_code: accessCode,
    reference,
  };
}

function invalid(message: string, code = 'invalid_params', status = 400): Refusal {
  return new Refusal(status, { status: false, message, type: 'validation_error', code });
}

function serverError(): Refusal {
  return new Refusal(500, { status: false, message: 'An error occurred' });
}
