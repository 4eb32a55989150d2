import { DAY } from '../../src/domain/time/durations.ts';
import { grantPlan } from '../../src/server/features/billing/subscription.ts';
import { applyPlanChange } from '../../src/server/features/plan-limits/apply-plan-changes.ts';

let phones = 0;

/** A phone takes one prompt at a time, so each payer has its own. */
function newPhone(): string {
  phones += 1;
  return String(254_700_000_000 + phones);
}

/** A new user, with the things that a payer does. */
export async function newPayer(app, details?: object) {
  const user = await app.newUser(details);
  const phone = newPhone();
  const { userId } = await user.whoAmI();
  const order = (changes = {}) => ({
    body: { plan: 'creator', billing: 'monthly', method: 'mpesa', phone, ...changes },
  });
  const start = async (changes?: object) =>
    (await user.call('POST /api/billing/checkout', order(changes))).payment;
  const answer = (resultCode: number | string, callback = 'once') =>
    app.sandbox.send('mpesa', { phone, resultCode, callback });
  const payment = ({ id }) => user.call('GET /api/billing/payments/:id', { params: { id } });
  const charges = async () =>
    (await app.sandbox.send('paystack')).filter(({ email }) => email === user.email);

  async function settleCard(outcome: string, webhook = 'once', refund?: number) {
    const { reference } = (await charges()).at(-1);
    return (await app.sandbox.send('paystack', { reference, outcome, webhook, refund })).deliveries;
  }

  return {
    ...user,
    userId,
    phone,
    start,
    answer,
    payment,
    tryToStart: (changes?: object) => user.attempt('POST /api/billing/checkout', order(changes)),
    billing: () => user.call('GET /api/billing'),
    receipt: ({ id }) => user.call('GET /api/billing/receipts/:id', { params: { id } }),
    async grant(tier, until: string) {
      await grantPlan(app.services, { userId, tier, until: new Date(until) });
      await applyPlanChange(app.services, userId);
    },
    charges,
    settleCard,
    statusOf: async (started) => (await payment(started)).status,
    prompts: async () => (await app.sandbox.send('mpesa')).filter((prompt) => prompt.phone === phone),
    mail: () => app.mailTo(user.email),
    subjects: async () => (await app.mailTo(user.email)).map(({ subject }) => subject),
    /** Goes to this many days from a time, with a call on the way that keeps the session alive. */
    async goTo(time: string, days = 0) {
      const distance = Date.parse(time) + days * DAY - app.now().getTime();
      app.advance(distance / 2);
      await user.call('GET /api/billing');
      await billingRound(app, distance / 2);
    },
    async payByCard({ outcome = 'success', ...changes }: any = {}) {
      const started = await start({ method: 'card', ...changes });
      await settleCard(outcome);
      return payment(started);
    },
    /** Buys a plan by M-Pesa. */
    async pay(changes?: object) {
      const started = await start(changes);
      await answer(0);
      return payment(started);
    },
  };
}

/** Lets time pass, then does one of the worker's rounds of billing. */
export async function billingRound(app, milliseconds = 0) {
  app.advance(milliseconds);
  await app.runScheduled('check-payments');
  await app.runScheduled('review-plans');
  await app.runScheduled('apply-due-plan-changes');
}
