import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { acceptPayment } from '../../src/server/features/billing/accept-payment.ts';
import { testApp } from '../support/app.ts';
import { billingRound, newPayer } from '../support/payments.ts';

const app = testApp({ TRIAL_DAYS: '0' });
const seed = Number(process.env.PAYMENT_SEED ?? 2027);
const numRuns = Number(process.env.PAYMENT_RUNS ?? 6);

const pick = fc.constantFrom;
const callback = pick('once', 'twice', 'never', 'never', 'wrong-amount', 'forged', 'sparse');
const billing = pick('monthly', 'yearly');
const step = (weight: number, act: string, fields = {}) => ({
  weight,
  arbitrary: fc.record({ act: fc.constant(act), ...fields }),
});
const steps = fc.array(
  fc.oneof(
    step(12, 'push', {
      billing,
      fault: pick('', '', '', 'accept-then-drop', 'callback-first', 'drop', 'expire-token'),
    }),
    step(14, 'answer', { callback, resultCode: pick(0, 0, 0, 1032) }),
    step(5, 'resend', { callback }),
    step(4, 'spoilQueries', { fault: pick('drop', 'too-soon', 'no-result-code', 'spike-arrest') }),
    step(5, 'openCard', { billing }),
    step(6, 'settleCard', {
      outcome: pick('success', 'failed'),
      webhook: pick('twice', 'never', 'bad-signature'),
    }),
    step(5, 'checkAtOnce'),
    step(6, 'wait', { milliseconds: pick(5 * SECOND, 20 * SECOND, 3 * MINUTE) }),
  ),
  { minLength: 14, maxLength: 22 },
);

const prompted = (answer: object) => [
  { act: 'push', billing: 'monthly' },
  { act: 'answer', ...answer },
];
// Chance alone seldom stages these in a short run, so every story has them, at places of its own.
const HAZARDS = [
  [{ act: 'restart' }],
  prompted({ resultCode: 1032, callback: 'forged' }),
  [
    { act: 'openCard', billing: 'monthly' },
    { act: 'settleCard', outcome: 'success', webhook: 'twice' },
  ],
];
// Last, so that no later step asks about it and only the worker can find the money.
const LOST_CALLBACK = prompted({ resultCode: 0, callback: 'never' });
const stories = steps
  .chain((drawn) => {
    const scenes = [...drawn.map((one) => [one]), ...HAZARDS];
    return fc.shuffledSubarray(scenes, { minLength: scenes.length });
  })
  .map((scenes) => [...scenes.flat(), ...LOST_CALLBACK]);

/** Plays steps for one payer, and remembers which prompt or card page belongs to which payment. */
function actor(payer) {
  const { phone } = payer;
  const paymentOf = new Map<string, string>();
  const held = async () => [
    ...(await payer.prompts()).map(({ id, resultCode, amount }) => ({
      id,
      amount,
      paid: resultCode === '0',
    })),
    ...(await payer.charges()).map(({ reference, status, amount }) => ({
      id: reference,
      amount: amount / 100,
      paid: status === 'success',
    })),
  ];
  const lastPrompt = async () => (await payer.prompts()).at(-1);
  const stage = (call, fault, times) => app.sandbox.send('mpesa/faults', { call, fault, times });
  /** Payments about which a true callback was sent, and those that cannot do without one. */
  const [told, needTelling] = [new Set(), new Set()];

  async function start(order) {
    const { body } = await payer.tryToStart(order);
    const added = (await held()).filter(({ id }) => !paymentOf.has(id));
    expect(added.length).toBeLessThanOrEqual(1);
    for (const { id } of added) paymentOf.set(id, body.payment.id);
    return added.length > 0 ? body.payment.id : undefined;
  }

  async function callBack(control: string, body) {
    const id = paymentOf.get((await lastPrompt()).id);
    await app.sandbox.send(control, { phone, ...body });
    if (body.callback === 'wrong-amount') needTelling.add(id);
    else if (body.callback !== 'never') told.add(id);
  }

  const acts = {
    async push({ billing: period, fault }) {
      if (fault) await stage('push', fault, 1);
      const id = await start({ billing: period });
      if (fault === 'accept-then-drop') needTelling.add(id);
      await stage('push', 'drop', 0);
    },
    answer: async (body) => (await lastPrompt())?.resultCode === null && callBack('mpesa', body),
    resend: async (body) => (await lastPrompt())?.resultCode && callBack('mpesa/resend', body),
    spoilQueries: ({ fault }) => stage('query', fault, 2),
    openCard: (order) => start({ method: 'card', ...order }),
    async settleCard(body) {
      const last = (await payer.charges()).at(-1);
      if (!last || (last.status === 'success' && body.outcome !== 'success')) return;
      await app.sandbox.send('paystack', { reference: last.reference, ...body });
    },
    checkAtOnce: () =>
      Promise.all([
        billingRound(app, 5 * SECOND),
        billingRound(app),
        ...[...paymentOf.values()].map((id) =>
          payer.attempt('POST /api/billing/payments/:id/check', { params: { id } }),
        ),
      ]),
    wait: ({ milliseconds }) => billingRound(app, milliseconds),
    restart: () => app.restart(),
  };

  return {
    play: ({ act, ...fields }) => acts[act](fields),
    mendQueries: () => stage('query', 'drop', 0),
    needsOperator: (id: string) => needTelling.has(id) && !told.has(id),
    /** What the services say was paid, by our payments' ids. */
    money: async () =>
      (await held()).filter(({ paid }) => paid).map(({ id, amount }) => ({ id: paymentOf.get(id), amount })),
  };
}

/** The plan is the paid periods laid end to end, and nothing more. Gives those payments. */
async function grantedTo(payer) {
  const { plan, paidUntil, payments } = await payer.billing();
  const paid = payments
    .filter(({ status }) => status === 'paid')
    .toSorted((a, b) => a.receiptNumber.localeCompare(b.receiptNumber));
  let end = null;
  for (const { covers, amount } of paid) {
    const days = (Date.parse(covers.until) - Date.parse(covers.from)) / DAY;
    expect({ 1500: [28, 29, 30, 31], 15_000: [365, 366] }[amount]).toContain(days);
    expect(covers.from).toBe(end ?? covers.from);
    end = covers.until;
  }
  expect({ plan, paidUntil }).toEqual({ plan: end ? 'creator' : 'starter', paidUntil: end });
  return paid.map(({ id, amount }) => ({ id, amount }));
}

it(
  'grants every shilling its time exactly once, and nothing unpaid any',
  { timeout: numRuns * MINUTE },
  async () => {
    const seen = { payments: 0, restarts: 0, byOperator: 0 };
    const property = fc.asyncProperty(stories, async (story) => {
      const payer = await newPayer(app);
      const { play, money, mendQueries, needsOperator } = actor(payer);
      for (const next of story) {
        await play(next);
        const granted = await grantedTo(payer);
        expect(await money()).toEqual(expect.arrayContaining(granted));
      }
      await mendQueries();
      for (const pause of [HOUR, 4 * DAY]) await billingRound(app, pause);

      const paid = await money();
      for (const { id } of paid.filter((one) => needsOperator(one.id))) {
        if ((await payer.payment({ id })).status === 'paid') continue;
        await acceptPayment(app.services, id);
        seen.byOperator += 1;
      }
      expect(new Set(await grantedTo(payer))).toEqual(new Set(paid));
      seen.payments += paid.length;
      seen.restarts += story.filter(({ act }) => act === 'restart').length;
    });
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
    if (process.env.PAYMENT_RUNS) console.info(seen);
    expect(seen.payments).toBeGreaterThan(numRuns);
    expect(seen.restarts).toBeGreaterThan(0);
  },
);
