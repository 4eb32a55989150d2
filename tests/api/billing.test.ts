import { createHmac } from 'node:crypto';
import { desc, eq, sql } from 'drizzle-orm';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time.ts';
import { acceptPayment } from '../../src/server/features/billing/records.ts';
import { standingsOf } from '../../src/server/features/billing/standing.ts';
import { payments } from '../../src/server/features/billing/tables.ts';
import { testApp } from '../support/app.ts';
import { PASSWORD } from '../support/client.ts';
import { billingRound, newPayer } from '../support/payments.ts';

const app = testApp({ VAT_PERCENT: '16', COMPANY_KRA_PIN: 'P012345678Z' });
const stage = (call: string, fault: string) => app.sandbox.send('paystack/faults', { call, fault });

let payer;
beforeEach(async () => void (payer = await newPayer(app)));

/** Goes to this many days from a time, with a call on the way that keeps the session alive. */
async function goTo(time: string, days = 0) {
  const distance = Date.parse(time) + days * DAY - app.now().getTime();
  app.advance(distance / 2);
  await payer.billing();
  await billingRound(app, distance / 2);
}

async function settleCard(outcome: string, webhook = 'once') {
  const { reference } = (await payer.charges()).at(-1);
  return (await app.sandbox.send('paystack', { reference, outcome, webhook })).deliveries;
}

async function payByCard({ outcome = 'success', ...order }: any = {}) {
  const payment = await payer.start({ method: 'card', ...order });
  await settleCard(outcome);
  return payer.payment(payment);
}

const statusOf = async (payment) => (await payer.payment(payment)).status;
const subjects = async () => (await payer.mail()).map(({ subject }) => subject);

describe('a card', () => {
  it('opens one checkout, and counts once after a decline, with or without the fee', async () => {
    const payment = await payer.start({ method: 'card' });
    expect((await payer.start({ method: 'card' })).checkoutUrl).toBe(payment.checkoutUrl);
    expect(await payer.charges()).toMatchObject([{ amount: 150_000 }]);
    await settleCard('failed');
    await billingRound(app, MINUTE);
    expect((await payer.payment(payment)).message).toContain('declined');

    expect(await settleCard('success-with-fee', 'twice')).toEqual([200, 200]);
    const { until, paidWith } = await payer.receipt(payment);
    expect(paidWith).toBe('Visa ending 4081');
    expect(await payer.billing()).toMatchObject({ plan: 'creator', paidUntil: until, renewal: null });
  });

  it('is verified when the webhook is badly signed and the payer never returns', async () => {
    const payment = await payer.start({ method: 'card' });
    expect(await settleCard('success', 'bad-signature')).toEqual([401]);
    await stage('verify', 'rate-limit');
    await billingRound(app, MINUTE);
    expect(await statusOf(payment)).toBe('pending');
    await billingRound(app, MINUTE);
    expect(await statusOf(payment)).toBe('paid');
  });

  it('has its webhook checked as it was sent, and not believed', async () => {
    const payment = await payer.start({ method: 'card' });
    const [{ reference }] = await payer.charges();
    const body = JSON.stringify({ event: 'charge.success', data: { reference, status: 'success' } }, null, 2);
    const signature = createHmac('sha512', 'sk_test_sandbox').update(body).digest('hex');
    const { status } = await app.visitor.request('/api/billing/paystack/webhook', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-paystack-signature': signature },
      body,
    });
    expect([status, await statusOf(payment)]).toEqual([200, 'pending']);
    await billingRound(app, HOUR);
    expect(await statusOf(payment)).toBe('failed');
    await settleCard('success');
    expect(await statusOf(payment)).toBe('paid');
  });

  it('says so when its page cannot be opened, and loses its time when refunded', async () => {
    await stage('initialize', 'accept-then-drop');
    expect((await payer.tryToStart({ method: 'card' })).body.code).toBe('card_unavailable');
    const { covers } = await payer.pay();
    const refunded = await payByCard({ autoRenew: true });
    await settleCard('reversed');
    expect(await payer.billing()).toMatchObject({ paidUntil: covers.until, renewal: null });
    expect((await payer.receipt(refunded)).reversed).toBe(true);
  });

  it('renews once, after a warning, though the answer to the charge is lost', async () => {
    const { until } = (await payByCard({ autoRenew: true })).covers;
    await goTo(until, -7);
    expect(await subjects()).toContainEqual(expect.stringContaining('plan renews on'));
    await stage('charge', 'accept-then-drop');
    await goTo(until, -1);
    await goTo(until, 2);
    expect(await payer.charges()).toMatchObject([{ status: 'success' }, { status: 'success' }]);
    expect((await payer.billing()).payments[0]).toMatchObject({ status: 'paid', covers: { from: until } });
  });

  it('is tried again after a decline, and waits for the approval that a bank wants', async () => {
    const { until } = (await payByCard({ autoRenew: true })).covers;
    await stage('charge', 'decline');
    await goTo(until, -1);
    expect((await payer.billing()).renewal.at).toBe(until);
    await stage('charge', 'paused');
    await goTo(until);
    expect(await subjects()).toEqual(
      expect.arrayContaining(['We could not renew your plan', 'Your bank wants you to approve your renewal']),
    );
    await settleCard('success');
    expect((await payer.billing()).payments.map(({ status }) => status)).toEqual(['paid', 'failed', 'paid']);
  });

  it('is not charged again if it is single-use, or was removed', async () => {
    await payByCard({ autoRenew: true, outcome: 'success-single-use' });
    expect((await payer.billing()).renewal).toBeNull();
    await payer.grant('starter', app.in(0));
    const { until } = (await payByCard({ autoRenew: true })).covers;
    await payer.call('DELETE /api/billing/card');
    await goTo(until);
    expect(await payer.charges()).toHaveLength(2);
  });
});

describe('a plan', () => {
  it('begins as a trial that runs out, or can be ended', async () => {
    const leaver = await newPayer(app);
    await leaver.call('POST /api/billing/end-trial');
    const standings = await standingsOf(app.services);
    expect([leaver, payer].map(({ userId }) => standings.get(userId).state)).toEqual(['free', 'trial']);
    await billingRound(app);
    await billingRound(app, 14 * DAY);
    expect(await payer.billing()).toMatchObject({ plan: 'starter', paidUntil: null });
    expect(await subjects()).toContain('Your Business trial has ended');
  });

  it('is reminded of, has three days of grace, lapses, and is applied at each change', async () => {
    const applied = vi.spyOn(app.services, 'onPlanChange');
    const wasApplied = () => applied.mock.calls.splice(0).some(([, userId]) => userId === payer.userId);
    const { until } = (await payer.pay({ plan: 'solo' })).covers;
    expect(wasApplied()).toBe(true);
    await goTo(until, -7);
    await billingRound(app, HOUR);
    const reminders = (await payer.mail()).filter(({ subject }) => subject.includes('plan ends on'));
    expect(reminders).toMatchObject([
      { text: expect.stringContaining('/subscribe?plan=solo&billing=monthly') },
    ]);

    await goTo(until, 2.5);
    expect(await payer.billing()).toMatchObject({ plan: 'solo', state: 'grace' });
    applied.mockClear();
    await goTo(until, 3);
    expect([(await payer.billing()).plan, wasApplied()]).toEqual(['starter', true]);
    expect(await subjects()).toContain('Your Solo plan has ended');

    applied.mockRejectedValueOnce(new Error('A later feature failed'));
    expect((await payer.pay()).status).toBe('paid');
    applied.mockClear();
    await billingRound(app);
    expect(wasApplied()).toBe(true);
    applied.mockRestore();
  });

  it('adds a renewal to the end, credits an upgrade and queues a downgrade, as quoted', async () => {
    const first = await payer.pay({ plan: 'solo' });
    expect((await payer.pay({ plan: 'solo' })).covers.from).toBe(first.covers.until);

    const quote = await payer.call('GET /api/billing/quote', {
      query: { plan: 'creator', billing: 'monthly' },
    });
    expect(quote).toMatchObject({ amount: 1500, credit: 1500, from: app.in(0) });
    expect((await payer.pay()).covers.until).toBe(quote.until);

    await payer.pay({ plan: 'solo' });
    expect(await payer.billing()).toMatchObject({
      plan: 'creator',
      next: { plan: 'solo', from: quote.until },
    });
  });

  it('is cancelled in one call, keeps its paid time, and has no grace or charge', async () => {
    expect((await payer.attempt('POST /api/billing/cancel')).body.code).toBe('no_paid_plan');
    const { until } = (await payByCard({ autoRenew: true })).covers;
    await payer.call('POST /api/billing/cancel');
    await payer.call('POST /api/billing/resume');
    expect((await payer.billing()).cancelled).toBe(false);
    await payer.call('POST /api/billing/cancel');
    await goTo(until, -0.5);
    expect(await payer.billing()).toMatchObject({ plan: 'creator', cancelled: true });
    await goTo(until);
    expect([(await payer.billing()).plan, (await payer.charges()).length]).toEqual(['starter', 1]);
  });
});

describe('a receipt', () => {
  it('is numbered in turn, shows VAT, is mailed, and is only for its buyer', async () => {
    const stranger = await newPayer(app);
    const earlier = Number((await stranger.pay()).receiptNumber.slice(-6));
    const payment = await payer.pay({ kraPin: 'a012345678z' });
    expect(await payer.receipt(payment)).toMatchObject({
      number: `SANDBOX-${String(earlier + 1).padStart(6, '0')}`,
      vat: 206.9,
      seller: { pin: 'P012345678Z' },
      buyer: { email: payer.email, pin: 'A012345678Z' },
    });
    expect((await payer.mail()).at(-1).text).toContain('not a tax invoice or an eTIMS invoice');
    await expect(stranger.receipt(payment)).rejects.toThrow('404');
    await expect(stranger.payment(payment)).rejects.toThrow('404');
  });

  it('outlives the account without the person, even for a payment that was on its way', async () => {
    const earlier = await payer.pay({ kraPin: 'A999999999Z' });
    const late = await payer.start();
    await payer.call('POST /api/account/delete', { body: { password: PASSWORD } });
    await payer.answer(0);
    await billingRound(app);

    const kept = await app.services.db
      .select()
      .from(payments)
      .where(eq(payments.status, 'paid'))
      .orderBy(desc(payments.position))
      .limit(2);
    const record = {
      userId: null,
      amount: 1500,
      receiptNumber: expect.any(String),
      mpesaReceipt: expect.any(String),
    };
    expect(kept).toMatchObject([late, earlier].map(({ id }) => ({ id, ...record })));
    const callbacks = await app.rows(sql`select checkout_id from mpesa_callbacks`);
    const promptIds = (await payer.prompts()).map(({ id }) => id);
    const traces = [payer.email, payer.fullName, payer.phone, 'A999999999Z', ...promptIds];
    expect(traces.filter((trace) => JSON.stringify([kept, callbacks]).includes(trace))).toEqual([]);
  });
});

it('counts no sandbox payment once the install takes real cards', async () => {
  await payer.pay();
  const doubted = await payer.start();
  await payer.answer(0, 'wrong-amount');
  const open = await payer.start();
  await payer.answer(0, 'never');
  // The key is never used: nothing here starts or checks a live payment.
  await app.restart({ PAYSTACK_SECRET_KEY: 'sk_live_unused' });
  await billingRound(app, MINUTE);
  expect([(await payer.billing()).plan, await statusOf(open)]).toEqual(['starter', 'failed']);
  expect((await payer.tryToStart()).body.code).toBe('not_set_up');
  await expect(acceptPayment(app.services, doubted.id)).rejects.toThrow('buys nothing on a live site');
});

it('sells nothing with BILLING=off', async () => {
  await app.restart({ BILLING: 'off' });
  expect((await payer.billing()).state).toBe('unlimited');
  expect((await payer.tryToStart()).body.code).toBe('billing_off');
});
