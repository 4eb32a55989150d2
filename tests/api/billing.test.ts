import { desc, eq, sql } from 'drizzle-orm';
import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { acceptPayment } from '../../src/server/features/billing/accept-payment.ts';
import { currentPlansOfAll } from '../../src/server/features/billing/current-plan.ts';
import { payments } from '../../src/server/features/billing/tables.ts';
import { testApp } from '../support/app.ts';
import { PASSWORD } from '../support/client.ts';
import { billingRound, newPayer } from '../support/payments.ts';

const app = testApp({ VAT_PERCENT: '16', COMPANY_KRA_PIN: 'P012345678Z' });

let payer;
beforeEach(async () => void (payer = await newPayer(app)));

describe('a plan', () => {
  it('begins as a trial that runs out, or can be ended', async () => {
    const leaver = await newPayer(app);
    await leaver.call('POST /api/billing/end-trial');
    const currentPlans = await currentPlansOfAll(app.services);
    expect([leaver, payer].map(({ userId }) => currentPlans.get(userId).state)).toEqual(['free', 'trial']);
    await billingRound(app);
    await billingRound(app, 14 * DAY);
    expect(await payer.billing()).toMatchObject({ plan: 'starter', paidUntil: null });
    expect(await payer.subjects()).toContain('Your Business trial has ended');
  });

  it('is reminded of, has three days of grace, lapses, and is applied at each change', async () => {
    for (const platform of ['Facebook', 'X']) await payer.connect(platform);
    const heldChannels = async () =>
      (await app.rows(sql`select from channels where held_by_plan and workspace_id = ${workspaceId}`)).length;
    const { workspaceId } = await payer.whoAmI();
    await payer.call('POST /api/billing/end-trial');
    expect(await heldChannels()).toBe(1);
    const { until } = (await payer.pay({ plan: 'solo' })).covers;
    expect(await heldChannels()).toBe(0);
    await payer.goTo(until, -7);
    await billingRound(app, HOUR);
    const reminders = (await payer.mail()).filter(({ subject }) => subject.includes('plan ends on'));
    expect(reminders).toMatchObject([
      { text: expect.stringContaining('/subscribe?plan=solo&billing=monthly') },
    ]);

    await payer.goTo(until, 2.5);
    expect(await payer.billing()).toMatchObject({ plan: 'solo', state: 'grace' });
    expect(await heldChannels()).toBe(0);
    await payer.goTo(until, 3);
    expect((await payer.billing()).plan).toBe('starter');
    expect(await heldChannels()).toBe(1);
    expect(await payer.subjects()).toContain('Your Solo plan has ended');

    const broken = sql.raw(`check (held_by_plan or workspace_id <> '${workspaceId}') not valid`);
    await app.rows(sql`alter table channels add constraint broken ${broken}`);
    expect((await payer.pay()).status).toBe('paid');
    expect(await heldChannels()).toBe(1);
    await app.rows(sql`alter table channels drop constraint broken`);
    await billingRound(app);
    expect(await heldChannels()).toBe(0);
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

  it('shows each waiting downgrade with its own dates', async () => {
    const periods = [];
    for (const plan of ['business', 'creator', 'solo'])
      periods.push({ plan, ...(await payer.pay({ plan })).covers });
    expect((await payer.billing()).periods).toEqual(periods);
  });

  it('warns of a second payment while the first has no result', async () => {
    await app.sandbox.send('mpesa/faults', { call: 'push', fault: 'accept-then-drop' });
    const first = await payer.start();
    await billingRound(app, 3 * MINUTE);
    const { undecided } = await payer.call('GET /api/billing/quote', {
      query: { plan: 'solo', billing: 'yearly' },
    });
    expect(undecided).toEqual({
      id: first.id,
      mayBePaid: true,
      warning: expect.stringContaining('KES 1,500'),
    });
    expect((await payer.tryToStart({ method: 'card' })).body.warning).toBe(undecided.warning);
  });

  it('asks before a cancellation in grace, which ends it at once', async () => {
    await payer.goTo((await payer.pay()).covers.until, 1);
    expect((await payer.attempt('POST /api/billing/cancel')).body.code).toBe('ends_now');
    expect((await payer.billing()).state).toBe('grace');
    await payer.call('POST /api/billing/cancel', { body: { now: true } });
    expect((await payer.billing()).plan).toBe('starter');
  });

  it('is cancelled in one call, keeps its paid time, and has no grace or charge', async () => {
    expect((await payer.attempt('POST /api/billing/cancel')).body.code).toBe('no_paid_plan');
    const { until } = (await payer.payByCard({ autoRenew: true })).covers;
    await payer.call('POST /api/billing/cancel');
    await payer.call('POST /api/billing/resume');
    expect((await payer.billing()).cancelled).toBe(false);
    await payer.call('POST /api/billing/cancel');
    await payer.goTo(until, -0.5);
    expect(await payer.billing()).toMatchObject({ plan: 'creator', cancelled: true });
    await payer.goTo(until);
    expect((await payer.billing()).plan).toBe('starter');
    expect(await payer.charges()).toHaveLength(1);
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
  expect((await payer.billing()).plan).toBe('starter');
  expect(await payer.statusOf(open)).toBe('failed');
  expect((await payer.tryToStart()).body.code).toBe('not_set_up');
  await expect(acceptPayment(app.services, doubted.id)).rejects.toThrow('buys nothing on a live site');
});

it('sells nothing with BILLING=off', async () => {
  await app.restart({ BILLING: 'off' });
  expect((await payer.billing()).state).toBe('unlimited');
  expect((await payer.tryToStart()).body.code).toBe('billing_off');
});
