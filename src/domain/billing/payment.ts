import { DEFAULT_TIME_ZONE } from '../time/durations.ts';
import { PLANS, type BillingPeriod, type Tier } from './plans.ts';

export const PAID_TIERS = ['solo', 'creator', 'business'] as const satisfies Tier[];

export const PAYMENT_METHODS = ['mpesa', 'card'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export const METHOD_NAMES: Record<PaymentMethod, string> = { mpesa: 'M-Pesa', card: 'Card' };

/** `unconfirmed` has had no answer for too long; `review` was paid with details that are not the order's. */
export const PAYMENT_STATUSES = ['pending', 'paid', 'failed', 'unconfirmed', 'review', 'reversed'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PLAN_STATES = ['free', 'trial', 'active', 'grace', 'unlimited'] as const;

export const KRA_PIN = /^[AP]\d{9}[A-Z]$/i;
export const NOT_A_TAX_INVOICE = 'This is a payment receipt. It is not a tax invoice or an eTIMS invoice.';
export const SANDBOX_NOTE = 'Sandbox payment: no money moved.';

export interface Order {
  tier: Tier;
  billing: BillingPeriod;
}

export type PaidOrder = Order & { tier: (typeof PAID_TIERS)[number] };

export const describeOrder = ({ tier, billing }: Order) =>
  `${PLANS[tier].name}, 1 ${billing === 'monthly' ? 'month' : 'year'}`;

export const checkoutPath = ({ tier, billing }: Order) => `/subscribe?plan=${tier}&billing=${billing}`;

/** The VAT inside a price, in shillings to the cent. */
export function vatWithin(amount: number, percent: number): number {
  return Math.round((amount * 100 * percent) / (100 + percent)) / 100;
}

/** "4 February 2027". Plans run by Nairobi's calendar, wherever the workspace is. */
export const formatPlanDay = (time: Date | string) =>
  new Date(time).toLocaleDateString('en-KE', { dateStyle: 'long', timeZone: DEFAULT_TIME_ZONE });
