// @module-tag postgres
import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { acceptPayment } from '../../src/server/features/billing/accept-payment.ts';
import { checkDuePayments } from '../../src/server/features/billing/check-payments.ts';
import { testApp } from '../support/app.ts';
import { newPayer } from '../support/payments.ts';

const app = testApp({ TRIAL_DAYS: '0', SUPPORT_EMAIL: 'operator@example.com' });
const stage = (call: string, fault: string, times = 1) =>
  app.sandbox.send('mpesa/faults', { call, fault, times });

async function wait(milliseconds: number) {
  app.advance(milliseconds);
  await checkDuePayments(app.services);
}

let payer;
beforeEach(async () => {
  // What earlier tests left open ends here, so that it takes no staged fault.
  await wait(DAY);
  payer = await newPayer(app);
});

const statusOf = async (payment) => (await payer.payment(payment)).status;
const planOf = async () => (await payer.billing()).plan;

it("sends one prompt for a double click, at the server's price, and grants the plan once", async () => {
  const typed = { phone: `+254 0${payer.phone.slice(3, 6)}-${payer.phone.slice(6)}`, amount: 1 };
  const [first, second] = await Promise.all([payer.start(typed), payer.start(typed)]);
  expect(second.id).toBe(first.id);
  expect(await payer.prompts()).toMatchObject([{ amount: 1500 }]);
  expect((await payer.tryToStart({ plan: 'solo' })).body.code).toBe('prompt_open');
  await wait(10 * SECOND);
  expect(await statusOf(first)).toBe('pending');
  expect(await planOf()).toBe('starter');

  expect((await payer.answer(0, 'twice')).deliveries).toEqual([200, 200]);
  const { covers } = await payer.payment(first);
  expect(await payer.billing()).toMatchObject({
    plan: 'creator',
    paidUntil: covers.until,
    usage: expect.any(Object),
    payments: [{ status: 'paid', amount: 1500, sandbox: true }],
  });
  const secrets = [payer.phone.slice(3), (await payer.prompts())[0].callbackUrl.slice(-48)];
  expect(secrets.filter((secret) => app.logs.join().includes(secret))).toEqual([]);
});

it('refuses a bad order before any prompt', async () => {
  const orders = [
    { phone: '0201234567' },
    { phone: null },
    { plan: 'starter' },
    { billing: 'weekly' },
    { kraPin: '1' },
  ];
  for (const order of orders) expect((await payer.tryToStart(order)).status).toBe(400);
  expect((await payer.tryToStart({ phone: '12' })).body.message).toContain('such as 0712 345 678');
  expect(await payer.prompts()).toEqual([]);
});

it('has a sentence for each failure, and calls no unknown code a failure', async () => {
  const sentences = {
    1: 'balance is too low',
    1032: 'cancelled or timed out',
    2001: 'PIN was wrong',
    2002: 'The fault is ours',
    2029: 'The fault is ours',
    E3008: 'declined this line',
    SFC_IC0003: 'The fault is ours',
  };
  for (const [code, sentence] of Object.entries(sentences)) {
    const payment = await payer.start();
    await payer.answer(code);
    expect(await payer.payment(payment)).toMatchObject({
      status: 'failed',
      message: expect.stringContaining(sentence),
    });
  }
  const payment = await payer.start();
  const alerts = () => app.logs.filter((line) => line.includes(payment.id) && line.includes('does not know'));
  await wait(10 * SECOND);
  expect(alerts()).toEqual([]);
  await payer.answer('NEW_CODE');
  await wait(10 * SECOND);
  expect(await statusOf(payment)).toBe('pending');
  expect(await planOf()).toBe('starter');
  expect(alerts()).toEqual([expect.stringContaining('NEW_CODE')]);
});

describe('a callback', () => {
  it('that is lost is made up for by a query, and when late adds the M-Pesa code', async () => {
    const payment = await payer.start();
    await payer.answer(0, 'never');
    await wait(5 * SECOND);
    const { paidUntil } = await payer.billing();
    expect(await payer.receipt(payment)).toMatchObject({ reference: null, until: paidUntil });

    await app.sandbox.send('mpesa/resend', { phone: payer.phone, callback: 'sparse' });
    expect((await payer.receipt(payment)).reference).toMatch(/^SBX\d{7}$/);
    expect((await payer.billing()).paidUntil).toBe(paidUntil);
  });

  it('that comes before the answer to the push counts', async () => {
    await stage('push', 'callback-first');
    expect((await payer.start()).status).toBe('paid');
    expect(await planOf()).toBe('creator');
  });

  it('that claims a false success grants nothing', async () => {
    const payment = await payer.start();
    await payer.answer(1032, 'forged');
    expect(await statusOf(payment)).toBe('failed');
    expect(await planOf()).toBe('starter');
  });

  it("that names another payment's prompt, no payment or no result grants nothing", async () => {
    await payer.pay({ plan: 'solo', billing: 'yearly' });
    await stage('push', 'accept-then-drop');
    const payment = await payer.start({ plan: 'business' });
    const [paid, open] = await payer.prompts();
    const send = async (token: string, stkCallback: object) =>
      (
        await app.visitor.attempt('POST /api/billing/phone-result/:token', {
          params: { token },
          body: { Body: { stkCallback } },
        })
      ).status;
    const CallbackMetadata = { Item: [{ Name: 'Amount', Value: 2500 }] };
    const claim = { CheckoutRequestID: paid.id, ResultCode: 0, CallbackMetadata };
    const token = open.callbackUrl.slice(-48);
    expect(await send(token, claim)).toBe(200);
    expect(await send('0'.repeat(48), claim)).toBe(404);
    expect(await send(token, { CheckoutRequestID: open.id, CallbackMetadata })).toBe(400);
    expect(await statusOf(payment)).toBe('pending');
    expect(await planOf()).toBe('solo');
  });

  it('with the wrong amount waits for the operator', async () => {
    const payment = await payer.start();
    await payer.answer(0, 'wrong-amount');
    expect(await statusOf(payment)).toBe('review');
    expect(await planOf()).toBe('starter');
    expect((await app.mailTo('operator@example.com')).at(-1).text).toContain(payment.id);

    await acceptPayment(app.services, payment.id, 'TKA1234567');
    expect((await payer.receipt(payment)).reference).toBe('TKA1234567');
    expect(await planOf()).toBe('creator');
    await expect(acceptPayment(app.services, payment.id)).rejects.toThrow('Only a payment');
  });
});

describe('a push', () => {
  it.each(['accept-then-drop', 'accept-then-500'])(
    'is never repeated after %s, and counts late',
    async (fault) => {
      await stage('push', fault);
      const payment = await payer.start();
      await payer.answer(0, 'never');
      await wait(3 * MINUTE);
      expect(await statusOf(payment)).toBe('unconfirmed');
      expect(await payer.prompts()).toHaveLength(1);
      await app.sandbox.send('mpesa/resend', { phone: payer.phone });
      expect(await statusOf(payment)).toBe('paid');
      expect(await planOf()).toBe('creator');
    },
  );

  it('that is refused says why, and can be made again', async () => {
    const refusals = {
      'invalid-phone': 'bad_phone',
      busy: 'mpesa_busy',
      quota: 'mpesa_busy',
      'spike-arrest': 'mpesa_busy',
      firewall: 'mpesa_busy',
      maintenance: 'mpesa_busy',
      'empty-error': 'mpesa_busy',
      'wrong-credentials': 'mpesa_refused',
      'no-merchant': 'mpesa_refused',
    };
    for (const [fault, code] of Object.entries(refusals)) {
      await stage('push', fault);
      expect((await payer.tryToStart()).body.code, fault).toEqual(code);
    }
    for (const [fault, code] of [
      ['drop', 'mpesa_busy'],
      ['empty-error', 'mpesa_refused'],
    ]) {
      app.advance(HOUR);
      await stage('token', fault);
      expect((await payer.tryToStart()).body.code, fault).toEqual(code);
    }
    expect((await payer.pay()).status).toBe('paid');
  });

  it.each(['expire-token', 'unauthorized'])(
    'shares one new token with those beside it after %s',
    async (fault) => {
      const others = [await newPayer(app), await newPayer(app)];
      await payer.pay();
      await stage('push', fault);
      await Promise.all([payer, ...others].map((one) => one.start()));
      for (const one of [payer, ...others]) await one.answer(0);
      for (const one of others) expect((await one.billing()).plan).toBe('creator');
      expect(await payer.prompts()).toHaveLength(2);
    },
  );

  it('that shows no prompt, or is spoiled by a second, ends as a failure', async () => {
    await stage('push', 'no-prompt');
    const unseen = await payer.start();
    await wait(MINUTE);
    expect((await payer.payment(unseen)).message).toContain('no answer from your phone');

    const spoiled = await payer.start();
    await stage('push', 'spoil-open-prompt');
    const second = await (await newPayer(app)).tryToStart({ phone: payer.phone });
    expect(second.body.code).toBe('prompt_open');
    expect(await statusOf(spoiled)).toBe('failed');
  });

  it('that is paid long after we gave up still counts', async () => {
    await stage('push', 'stay-pending');
    const payment = await payer.start();
    await wait(HOUR);
    expect(await statusOf(payment)).toBe('unconfirmed');
    await payer.answer(0, 'never');
    expect((await payer.call('POST /api/billing/payments/:id/check', { params: payment })).status).toBe(
      'paid',
    );
  });
});

it('reads no faulty answer to a query as paid or failed', async () => {
  const payment = await payer.start();
  await payer.answer(0, 'never');
  const undecided = ['being-processed', 'too-soon', 'does-not-exist', 'no-result-code'];
  for (const fault of [
    ...undecided,
    'drop',
    'busy',
    'spike-arrest',
    'firewall',
    'maintenance',
    'empty-error',
  ]) {
    await stage('query', fault);
    await app.sandbox.send('mpesa/resend', { phone: payer.phone });
    expect(await statusOf(payment), fault).toBe('pending');
  }
  await stage('query', 'expire-token');
  await wait(5 * SECOND);
  expect(await statusOf(payment)).toBe('paid');
});

it('pays to a till, and keeps the gap between queries, and asks first about what has news', async () => {
  await app.restart({ MPESA_TILL: '7654321', MPESA_QUERY_GAP_SECONDS: '12' });
  const other = await newPayer(app);
  expect((await other.pay()).status).toBe('paid');
  await other.start();
  app.advance(6 * SECOND);
  const payment = await payer.pay();
  await wait(5 * SECOND);
  expect(await statusOf(payment)).toBe('pending');
  await wait(SECOND);
  expect(await statusOf(payment)).toBe('paid');
});
