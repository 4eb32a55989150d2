import { createHmac } from 'node:crypto';
import { beforeEach, describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { acceptPayment } from '../../src/server/features/billing/accept-payment.ts';
import { testApp } from '../support/app.ts';
import { billingRound, newPayer } from '../support/payments.ts';

const app = testApp();
const stage = (call: string, fault: string) => app.sandbox.send('paystack/faults', { call, fault });

let payer;
beforeEach(async () => void (payer = await newPayer(app)));

describe('a card', () => {
  it('opens one checkout, and counts once after a decline, with or without the fee', async () => {
    const payment = await payer.start({ method: 'card' });
    expect((await payer.start({ method: 'card' })).checkoutUrl).toBe(payment.checkoutUrl);
    expect(await payer.charges()).toMatchObject([{ amount: 150_000 }]);
    await payer.settleCard('failed');
    await billingRound(app, MINUTE);
    expect((await payer.payment(payment)).message).toContain('declined');

    expect(await payer.settleCard('success-with-fee', 'twice')).toEqual([200, 200]);
    const { until, paidWith } = await payer.receipt(payment);
    expect(paidWith).toBe('Visa ending 4081');
    expect(await payer.billing()).toMatchObject({ plan: 'creator', paidUntil: until, renewal: null });
  });

  it('is verified when the webhook is badly signed and the payer never returns', async () => {
    const payment = await payer.start({ method: 'card' });
    expect(await payer.settleCard('success', 'bad-signature')).toEqual([401]);
    await stage('verify', 'rate-limit');
    await billingRound(app, MINUTE);
    expect(await payer.statusOf(payment)).toBe('pending');
    await billingRound(app, MINUTE);
    expect(await payer.statusOf(payment)).toBe('paid');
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
    expect(status).toBe(200);
    expect(await payer.statusOf(payment)).toBe('pending');
    await billingRound(app, 10 * MINUTE);
    expect(await payer.statusOf(payment)).toBe('failed');
    await payer.settleCard('success');
    expect(await payer.statusOf(payment)).toBe('paid');
  });

  it('says so when its page cannot be opened, and loses its time when refunded', async () => {
    await stage('initialize', 'accept-then-drop');
    expect((await payer.tryToStart({ method: 'card' })).body.code).toBe('card_unavailable');
    const { covers } = await payer.pay();
    const refunded = await payer.payByCard({ autoRenew: true });
    await payer.settleCard('reversed');
    expect(await payer.billing()).toMatchObject({ paidUntil: covers.until, renewal: null });
    expect((await payer.receipt(refunded)).reversed).toBe(true);
  });

  it('that is refunded moves the dates of the payment after it', async () => {
    const first = await payer.payByCard();
    const second = await payer.pay();
    await payer.settleCard('reversed', 'once', 150_000);
    const { payments: listed, paidUntil } = await payer.billing();
    expect(listed.map(({ covers }) => covers)).toEqual([first.covers, null]);
    expect(await payer.receipt(second)).toMatchObject({ from: first.covers.from, until: paidUntil });
  });

  it.each(['reversed', 'success'])(
    'that is partly refunded, and reads %s, keeps its time for review',
    async (reads) => {
      const payment = await payer.payByCard();
      const seen = async () => ({
        status: await payer.statusOf(payment),
        plan: (await payer.billing()).plan,
      });
      await stage('refunds', 'drop');
      await payer.settleCard(reads, 'once', 50_000);
      expect(await seen()).toEqual({ status: 'paid', plan: 'creator' });
      await billingRound(app, MINUTE);
      expect(await seen()).toEqual({ status: 'review', plan: 'creator' });

      await acceptPayment(app.services, payment.id);
      await payer.settleCard(reads);
      expect(await seen()).toEqual({ status: 'paid', plan: 'creator' });
      expect(await payer.receipt(payment)).toMatchObject({ number: payment.receiptNumber, refunded: 500 });
      await payer.settleCard(reads, 'once', 100_000);
      expect(await payer.statusOf(payment)).toBe('reversed');
      expect((await payer.billing()).paidUntil).toBeNull();
    },
  );

  it.each(['card', 'mpesa'])(
    'goes on renewing after an upgrade by %s, and a cancellation taken back',
    async (method) => {
      await payer.payByCard({ plan: 'solo', autoRenew: true });
      const { covers } = await (method === 'card' ? payer.payByCard() : payer.pay());
      await payer.call('POST /api/billing/cancel');
      expect(await payer.billing()).toMatchObject({ renewal: null, savedCard: 'Visa ending 4081' });
      await payer.call('POST /api/billing/resume');
      await payer.goTo(covers.until, -20);
      await payer.goTo(covers.until, -1);
      expect((await payer.charges()).at(-1)).toMatchObject({ amount: 150_000, status: 'success' });
      expect((await payer.billing()).payments[0]).toMatchObject({
        plan: 'creator',
        covers: { from: covers.until },
      });
      // Its next renewal would take the faults that later tests stage.
      await payer.call('DELETE /api/billing/card');
    },
  );

  it('stops renewing when the payer says so, or pays by hand after cancelling', async () => {
    await payer.payByCard({ autoRenew: true });
    await payer.pay({ autoRenew: false });
    expect((await payer.billing()).savedCard).toBeNull();
    expect(await payer.subjects()).toEqual(expect.arrayContaining(['Automatic renewal is off']));
    await payer.payByCard({ autoRenew: true });
    await payer.call('POST /api/billing/cancel');
    await payer.pay();
    expect(await payer.billing()).toMatchObject({ cancelled: false, renewal: null, savedCard: null });
  });

  it('renews once, after a warning, though the answer to the charge is lost', async () => {
    const { until } = (await payer.payByCard({ autoRenew: true })).covers;
    await payer.goTo(until, -7);
    expect(await payer.subjects()).toContainEqual(expect.stringContaining('plan renews on'));
    await stage('charge', 'accept-then-drop');
    await payer.goTo(until, -1);
    await payer.goTo(until, 2);
    expect(await payer.charges()).toMatchObject([{ status: 'success' }, { status: 'success' }]);
    expect((await payer.billing()).payments[0]).toMatchObject({ status: 'paid', covers: { from: until } });
  });

  it('is tried again after a decline, and waits for the approval that a bank wants', async () => {
    const { until } = (await payer.payByCard({ autoRenew: true })).covers;
    await stage('charge', 'decline');
    await payer.goTo(until, -1);
    expect((await payer.billing()).renewal.at).toBe(until);
    await stage('charge', 'paused');
    await payer.goTo(until);
    expect(await payer.subjects()).toEqual(
      expect.arrayContaining(['We could not renew your plan', 'Your bank wants you to approve your renewal']),
    );
    await payer.settleCard('success');
    expect((await payer.billing()).payments.map(({ status }) => status)).toEqual(['paid', 'failed', 'paid']);
  });

  it('is not charged again if it is single-use, or was removed', async () => {
    await payer.payByCard({ autoRenew: true, outcome: 'success-single-use' });
    expect((await payer.billing()).renewal).toBeNull();
    await payer.grant('starter', app.in(0));
    const { until } = (await payer.payByCard({ autoRenew: true })).covers;
    await payer.call('DELETE /api/billing/card');
    await payer.goTo(until);
    expect(await payer.charges()).toHaveLength(2);
  });
});
