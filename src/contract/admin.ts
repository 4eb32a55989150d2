import { z } from 'zod';
import { PAYMENT_METHODS, PAYMENT_STATUSES, PLAN_STATES } from '../domain/billing/payment.ts';
import { BILLING_PERIODS, TIERS } from '../domain/billing/plans.ts';
import {
  CAP_HOLDERS,
  MAX_CAP_USD,
  MAX_SITE_CAP_USD,
  SPEND_ITEMS,
  SPEND_SERVICES,
} from '../domain/billing/spend.ts';
import { MAX_REASON_LENGTH } from '../domain/site/support.ts';
import { periods } from './billing.ts';
import { blankable, byId, done, id, instant, optionalText, requiredText, wholeNumber } from './fields.ts';
import type { Routes } from './route.ts';

export const pageNumber = wholeNumber(1, 100_000).default(1);
export const paged = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row).describe('25 to a page.'), hasMore: z.boolean() });

const tier = z.enum(TIERS);
const search = optionalText('Search', 254);
const reason = requiredText('Reason', MAX_REASON_LENGTH);
const month = blankable(z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'A month looks like 2027-01.'));
const usd = z.number().describe('An estimate, in US dollars.');
const costs = z.array(z.object({ item: z.enum(SPEND_ITEMS), count: z.int(), usd }));
export type Costs = z.output<typeof costs>;

const status = z.object({
  services: z.array(
    z.object({ name: z.string(), mode: z.enum(['live', 'sandbox', 'off']), note: z.string() }),
  ),
  worker: z.object({
    up: z.boolean(),
    seenAt: instant.nullable(),
    due: z.int().describe('Deliveries whose time has come.'),
    oldestDueAt: instant.nullable(),
    needAttention: z.int().describe('Failed or unconfirmed deliveries of the last 24 hours.'),
    mailWaiting: z.int(),
    mailFailed: z.int().describe('In the last seven days.'),
  }),
  customers: z.record(z.enum([...TIERS, 'trial']), z.int()),
  takings: z.object({ live: z.int(), sandbox: z.int() }).describe('Shillings paid this month.'),
  uncapped: z
    .array(z.enum(SPEND_SERVICES))
    .describe('Paid services on which some plan, or the site, has no cap.'),
  capWarnings: z.array(z.string()).describe("The site's caps that are reached, or nearly."),
  paymentsToCheck: z.int(),
});
export type Status = z.output<typeof status>;

const customer = z.object({
  id,
  fullName: z.string(),
  username: z.string(),
  email: z.string(),
  heldBack: z.boolean().describe('Their address is unconfirmed, so they can neither pay nor use AI or X.'),
  company: z.string(),
  joinedAt: instant,
  plan: tier,
  state: z.enum(PLAN_STATES),
  paidUntil: instant.nullable().describe('The end of the last period, which may be of a lower plan.'),
  periods,
  aiUsd: usd,
  xUsd: usd,
});
export type Customer = z.output<typeof customer>;

const customerShop = z.object({
  workspaceId: id,
  address: z.string().nullable(),
  published: z.boolean(),
  website: z.string(),
  takenDown: z.boolean(),
});
export type CustomerShop = z.output<typeof customerShop>;

const customerFilter = z.object({
  search,
  plan: blankable(z.enum([...TIERS, 'trial'])),
  sort: z.enum(['newest', 'cost']).default('newest'),
  month: month.describe('Of the costs; by default this one.'),
  page: pageNumber,
});
export type CustomerFilter = z.output<typeof customerFilter>;

const payment = z.object({
  id,
  customerId: id.nullable(),
  payer: z.string(),
  plan: tier,
  billing: z.enum(BILLING_PERIODS),
  amount: z.int(),
  method: z.enum(PAYMENT_METHODS),
  status: z.enum(PAYMENT_STATUSES),
  sandbox: z.boolean(),
  hasReceipt: z.boolean(),
  details: z.array(z.string()).describe('Its phone or card, codes, receipt number, failure and refunds.'),
  createdAt: instant,
});
export type ListedPayment = z.output<typeof payment>;

const paymentFilter = z.object({
  search,
  status: blankable(z.enum([...PAYMENT_STATUSES, 'check'])).describe('`check` is unconfirmed or in review.'),
  month: month.describe('In which it was paid, or else begun.'),
  customer: id.optional(),
});
export type PaymentFilter = z.output<typeof paymentFilter>;

const auditEntry = z.object({
  position: z.int(),
  at: instant,
  actor: z.string().nullable().describe('Null for the command line.'),
  customer: z.object({ id, username: z.string() }).nullable(),
  action: z.string(),
  reason: z.string().nullable(),
});

function capsUpTo(most: number) {
  const range = `A cap is from 0 to ${most} US dollars, or empty for none.`;
  return z.record(z.enum(SPEND_SERVICES), z.number(range).min(0, range).max(most, range).nullable());
}
const planCaps = capsUpTo(MAX_CAP_USD);
const capChanges = z
  .strictObject({
    starter: planCaps,
    solo: planCaps,
    creator: planCaps,
    business: planCaps,
    site: capsUpTo(MAX_SITE_CAP_USD),
  })
  .partial()
  .describe('What is left out stays as it is.');
export type CapChanges = z.output<typeof capChanges>;

const planChange = z.object({
  plan: tier,
  until: blankable(z.iso.date('The last day looks like 2027-01-31.')).describe(
    'The last day, in Nairobi. Not for Starter.',
  ),
  keepLower: z.boolean().default(false).describe('Time that is left on lower plans follows the grant.'),
  reason,
});
export type PlanChange = z.output<typeof planChange>;

export const adminRoutes = {
  'GET /api/admin/status': {
    summary: 'Services, worker health, customers by plan and takings',
    access: 'admin',
    output: status,
  },
  'GET /api/admin/customers': {
    summary: 'Customers with their plans and estimated costs',
    access: 'admin',
    query: customerFilter,
    output: paged(customer),
  },
  'GET /api/admin/customers/:id': {
    summary: "One customer, with this month's costs",
    access: 'admin',
    params: byId,
    output: customer.extend({ costs, shops: z.array(customerShop) }),
  },
  'POST /api/admin/customers/:id/plan': {
    summary: 'Grant or correct a plan, in place of whatever time was left',
    access: 'admin',
    params: byId,
    body: planChange,
    output: done,
  },
  'POST /api/admin/customers/:id/vouch': {
    summary: 'Let an account that has not confirmed its address work as if it had',
    access: 'admin',
    params: byId,
    output: done,
  },
  'PUT /api/admin/shops/:id': {
    summary: "Take a workspace's shop page and website link down, or allow them again",
    access: 'admin',
    params: byId,
    body: z.object({ takenDown: z.boolean() }),
    output: done,
  },
  'GET /api/admin/payments': {
    summary: "Everyone's payments, newest first",
    access: 'admin',
    query: paymentFilter.extend({ page: pageNumber }),
    output: paged(payment),
  },
  'GET /api/admin/payments.csv': {
    summary: 'All the payments that match, as CSV',
    access: 'admin',
    query: paymentFilter,
  },
  'POST /api/admin/payments/:id/accept': {
    summary: 'Settle a payment that its service could not confirm, after seeing the money arrive',
    access: 'admin',
    params: byId,
    body: z.object({
      reason,
      mpesaReceipt: blankable(
        z
          .string()
          .trim()
          .toUpperCase()
          .regex(/^[A-Z\d]{8,12}$/, 'An M-Pesa code is about ten letters and digits.'),
      ),
    }),
    output: done,
  },
  'GET /api/admin/costs': {
    summary: "A month's estimated AI and X costs, and the caps",
    access: 'admin',
    query: z.object({ month }),
    output: z.object({
      costs,
      caps: z.record(z.enum(CAP_HOLDERS), capsUpTo(MAX_SITE_CAP_USD)),
      aiPrices: z.object({ input: z.number(), output: z.number(), picture: z.number() }),
      xSimulated: z.boolean(),
      capsApply: z
        .boolean()
        .describe("Whether the plans' caps do: false with BILLING=off. The site's always apply."),
    }),
  },
  'PUT /api/admin/caps': {
    summary:
      'Set the most that one customer on each plan, or the whole site, may cost in a month, in US dollars',
    access: 'admin',
    body: capChanges,
    output: done,
  },
  'GET /api/admin/audit': {
    summary: 'What operators did, newest first',
    access: 'admin',
    query: z.object({ customer: id.optional(), page: pageNumber }),
    output: paged(auditEntry),
  },
} as const satisfies Routes;
