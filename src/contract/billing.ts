import { z } from 'zod';
import {
  KRA_PIN,
  PAID_TIERS,
  PAYMENT_METHODS,
  PAYMENT_STATUSES,
  PLAN_STATES,
} from '../domain/billing/payment.ts';
import { BILLING_PERIODS, TIERS } from '../domain/billing/plans.ts';
import { PHONE_ADVICE, readPhone } from '../domain/text/phone.ts';
import { blankable, byId, done, id, instant } from './fields.ts';
import type { Routes } from './route.ts';
import { usage } from './usage.ts';

const tier = z.enum(TIERS);
const method = z.enum(PAYMENT_METHODS);
const shillings = z.number().describe('In shillings.');
const order = z.object({ plan: z.enum(PAID_TIERS), billing: z.enum(BILLING_PERIODS) });

export const periods = z
  .array(z.object({ plan: tier, from: instant, until: instant }))
  .describe('The paid or granted time that is left: the plan in force, then each that follows it.');

const checkoutOrder = order
  .extend({
    method,
    phone: z
      .string(PHONE_ADVICE)
      .max(40, PHONE_ADVICE)
      .nullish()
      .describe('For M-Pesa, in any usual spelling.'),
    autoRenew: z
      .boolean()
      .optional()
      .describe(
        'Charge the card, or with M-Pesa the saved one, before each period ends. Left out, renewal stays on or off as it is.',
      ),
    kraPin: blankable(z.string().trim().toUpperCase().regex(KRA_PIN, 'A KRA PIN looks like A012345678Z.')),
  })
  .transform((given, context) => {
    const phone = given.method === 'mpesa' ? readPhone(given.phone ?? '') : null;
    if (phone === undefined) context.addIssue({ code: 'custom', message: PHONE_ADVICE });
    return { ...given, phone: phone ?? null };
  });
export type CheckoutOrder = z.output<typeof checkoutOrder>;

const payment = z.object({
  id,
  plan: tier,
  billing: z.enum(BILLING_PERIODS),
  amount: shillings,
  method,
  status: z.enum(PAYMENT_STATUSES),
  message: z.string().describe('The status, in words for the payer.'),
  phone: z.string().nullable(),
  sandbox: z.boolean().describe('No money moves.'),
  createdAt: instant,
  receiptNumber: z.string().nullable(),
  covers: z.object({ from: instant, until: instant }).nullable(),
  checkoutUrl: z.string().nullable().describe("Paystack's page, while a card payment is open."),
  sandboxPhoneUrl: z.string().nullable().describe('The simulated phone, while its prompt is open.'),
});
export type PaymentView = z.output<typeof payment>;

const overview = z.object({
  plan: tier,
  state: z.enum(PLAN_STATES),
  paidUntil: instant.nullable().describe('The end of the last period, which may be of a lower plan.'),
  periods,
  trialUntil: instant.nullable(),
  graceUntil: instant.nullable(),
  next: z.object({ plan: tier, from: instant }).nullable().describe('A downgrade that is paid for.'),
  cancelled: z.boolean(),
  renewal: z.object({ card: z.string(), amount: shillings, at: instant }).nullable(),
  savedCard: z.string().nullable().describe('Also while a cancellation keeps it from being charged.'),
  usage,
  payments: z.array(payment).describe('The newest 200.'),
});
export type Overview = z.output<typeof overview>;

const mode = z.enum(['live', 'sandbox', 'off']);
const quote = z.object({
  amount: shillings,
  vatPercent: z.number(),
  from: instant,
  until: instant,
  follows: tier.nullable().describe('The plan that runs to its end first.'),
  periods: periods.describe('All the time that would be left after paying.'),
  renewsFrom: z.string().nullable().describe('The card that renews the plan now.'),
  undecided: z
    .object({ id, warning: z.string(), mayBePaid: z.boolean() })
    .nullable()
    .describe('An earlier payment that has no result yet.'),
  credit: shillings,
  creditDays: z.number().describe('The whole days that the credit adds.'),
  endsTrial: z.boolean(),
  methods: z.object({ mpesa: mode, card: mode }),
  lastUsed: z.object({
    method: method.nullable(),
    phone: z.string().nullable(),
    kraPin: z.string().nullable(),
  }),
  openPaymentId: id.nullable().describe('An M-Pesa prompt that waits for an answer.'),
});
export type Quote = z.output<typeof quote>;

const party = z.object({ name: z.string(), email: z.string(), pin: z.string() });
const receipt = z.object({
  id,
  number: z.string(),
  paidAt: instant,
  seller: party.extend({ address: z.string() }),
  buyer: party,
  item: z.string(),
  from: instant,
  until: instant,
  amount: shillings,
  credit: shillings,
  vatPercent: z.number(),
  vat: shillings,
  paidWith: z.string(),
  reference: z.string().nullable(),
  sandbox: z.boolean(),
  reversed: z.boolean(),
  refunded: shillings,
});
export type Receipt = z.output<typeof receipt>;

export const billingRoutes = {
  'GET /api/billing': {
    summary: 'Give the plan, its usage and the payments',
    access: 'self',
    output: overview,
  },
  'GET /api/billing/quote': {
    summary: 'Say what an order costs, and what time it would give',
    access: 'self',
    query: order,
    output: quote,
  },
  'POST /api/billing/checkout': {
    summary: 'Send an M-Pesa prompt or open a card page. A repeat gives the payment that is open',
    access: 'self',
    body: checkoutOrder,
    output: done.extend({
      payment,
      warning: z.string().nullable().describe('Set when an earlier payment has no result yet.'),
    }),
  },
  'GET /api/billing/payments/:id': {
    summary: 'Give one payment',
    access: 'self',
    params: byId,
    output: payment,
  },
  'POST /api/billing/payments/:id/check': {
    summary: 'Ask M-Pesa or Paystack about a payment now',
    access: 'self',
    params: byId,
    output: payment,
  },
  'GET /api/billing/receipts/:id': {
    summary: "Give a payment's receipt",
    access: 'self',
    params: byId,
    output: receipt,
  },
  'POST /api/billing/end-trial': { summary: 'End the trial now', access: 'self', output: done },
  'POST /api/billing/cancel': {
    summary: 'Let the plan end with its paid time',
    access: 'self',
    body: z
      .object({
        now: z
          .boolean()
          .optional()
          .describe('Needed in grace, when the plan ends at once; without it, 409 `ends_now`.'),
      })
      .nullish(),
    output: done,
  },
  'POST /api/billing/resume': { summary: 'Take a cancellation back', access: 'self', output: done },
  'DELETE /api/billing/card': {
    summary: 'Forget the saved card, and stop renewing',
    access: 'self',
    output: done,
  },
  'POST /api/billing/phone-result/:token': {
    summary: "Take M-Pesa's callback, as a reason to query the payment",
    access: 'public',
    params: z.object({ token: z.string().regex(/^[\da-f]{48}$/) }),
    output: z.object({ ResultCode: z.literal(0), ResultDesc: z.string() }),
  },
  'POST /api/billing/paystack/webhook': {
    summary: "Take Paystack's signed event, as a reason to verify the payment",
    access: 'public',
    output: done,
  },
} as const satisfies Routes;
