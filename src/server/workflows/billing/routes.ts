import { checkOwnPayment } from '../../features/billing/check-own-payment.ts';
import { checkout } from '../../features/billing/checkout.ts';
import { currentPlanOf } from '../../features/billing/current-plan.ts';
import { toReceipt } from '../../features/billing/receipts.ts';
import { receiveMpesaCallback, receivePaystackEvent } from '../../features/billing/receive-callbacks.ts';
import {
  cancelPlan,
  endTrial,
  forgetCard,
  renewalOf,
  resumePlan,
} from '../../features/billing/subscription.ts';
import { undecidedPayment } from '../../features/billing/undecided-payment.ts';
import { getPayment, overviewOf, quoteFor, toPaymentView } from '../../features/billing/views.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { applyPlanChange } from '../../features/plan-limits/apply-plan-changes.ts';
import type { Services } from '../../features/services.ts';
import { sentJson } from '../../infra/http/api-scope.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { usageOf, viewUsage } from './usage.ts';

export function billingHandlers(services: Services) {
  const view = async (userId: string, id: string) =>
    toPaymentView(services, await getPayment(services, userId, id));

  return {
    'GET /api/usage': ({ actor }) => viewUsage(services, actor),

    'GET /api/billing': async ({ actor }) => ({
      ...(await overviewOf(services, actor.userId)),
      usage: await usageOf(services, actor.userId),
    }),

    'GET /api/billing/quote': ({ actor, query }) =>
      quoteFor(services, actor.userId, { tier: query.plan, billing: query.billing }),

    async 'POST /api/billing/checkout'({ actor, body, request }) {
      const id = await checkout(services, actor.userId, body, browserOrigin(services.config, request));
      const next =
        body.method === 'mpesa' ? 'Enter your M-Pesa PIN on your phone.' : 'Finish on the card page.';
      const warning = (await undecidedPayment(services, actor.userId, id))?.warning ?? null;
      return {
        ...done(warning ? `${warning} ${next}` : next),
        warning,
        payment: await view(actor.userId, id),
      };
    },

    'GET /api/billing/payments/:id': ({ actor, params }) => view(actor.userId, params.id),

    async 'POST /api/billing/payments/:id/check'({ actor, params }) {
      await checkOwnPayment(services, actor, params.id);
      await applyPlanChange(services, actor.userId);
      return view(actor.userId, params.id);
    },

    'GET /api/billing/receipts/:id': async ({ actor, params }) =>
      toReceipt(await getPayment(services, actor.userId, params.id)),

    async 'POST /api/billing/end-trial'({ actor }) {
      await endTrial(services, actor.userId);
      await applyPlanChange(services, actor.userId);
      return done('Your trial has ended.');
    },

    async 'POST /api/billing/cancel'({ actor, body }) {
      await cancelPlan(services, actor.userId, body?.now ?? false);
      await applyPlanChange(services, actor.userId);
      const { paidUntil } = await currentPlanOf(services, actor.userId);
      return done(
        `Your plan is cancelled. ${paidUntil ? 'You keep the time that you paid for.' : 'You are now on Starter.'}`,
      );
    },

    async 'POST /api/billing/resume'({ actor }) {
      await resumePlan(services, actor.userId);
      const renews = await renewalOf(services, actor.userId);
      return done(
        `Your plan goes on. ${renews ? 'It renews by itself, as before.' : 'We will remind you before it ends.'}`,
      );
    },

    async 'DELETE /api/billing/card'({ actor }) {
      await forgetCard(services, actor.userId);
      return done('The card is removed, and will not be charged again.');
    },

    async 'POST /api/billing/phone-result/:token'({ params, request }) {
      const payerId = await receiveMpesaCallback(services, params.token, request.body);
      if (payerId) await applyPlanChange(services, payerId);
      return { ResultCode: 0, ResultDesc: 'Accepted' };
    },

    async 'POST /api/billing/paystack/webhook'({ request }) {
      const payerId = await receivePaystackEvent(services, {
        body: request.body,
        text: sentJson(request),
        signature: String(request.headers['x-paystack-signature']),
      });
      if (payerId) await applyPlanChange(services, payerId);
      return done('Received.');
    },
  } satisfies Partial<Handlers>;
}
