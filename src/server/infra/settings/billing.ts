import { z } from 'zod';
import { KRA_PIN } from '../../../domain/billing/payment.ts';
import { oneOf, text, wholeNumber } from './kinds.ts';

const shortCode = z.string().regex(/^\d{5,7}$/, 'must be 5 to 7 digits');

export const billingSettings = {
  // `off` lifts every limit and hides the selling, for a private install.
  BILLING: oneOf(['on', 'off']).default('on'),
  // Days of Business for a new account; by default 14 while payments are sandboxed, else 0.
  TRIAL_DAYS: wholeNumber(0, 365).optional(),
  // The Daraja app, and the passkey of its shortcode.
  MPESA_CONSUMER_KEY: text,
  MPESA_CONSUMER_SECRET: text,
  MPESA_PASSKEY: text,
  // The paybill number or, with a till, the store number.
  MPESA_SHORTCODE: shortCode.optional(),
  // The till that receives the money; unset for a paybill.
  MPESA_TILL: shortCode.optional(),
  // `test` uses Safaricom's own test host, whose payments count as sandbox payments.
  MPESA_ENVIRONMENT: oneOf(['live', 'test']).default('live'),
  // The least time between two status queries; by default 12, and 0 for the built-in sandbox.
  MPESA_QUERY_GAP_SECONDS: wholeNumber(0, 600).optional(),
  // Takes cards and checks webhooks. Payments with an sk_test_ key count as sandbox payments.
  PAYSTACK_SECRET_KEY: z
    .string()
    .regex(/^sk_(live|test)_\w+$/, 'must begin with sk_live_ or sk_test_')
    .optional(),
  // The VAT that prices include, shown on receipts; 0 for a seller who is not registered for VAT.
  VAT_PERCENT: wholeNumber(0, 50).default(0),
  // The seller's KRA PIN, shown on receipts.
  COMPANY_KRA_PIN: z.string().regex(KRA_PIN, 'must be a KRA PIN such as P012345678Z').optional(),
};

export const BILLING_SETTING_PAIRS = [
  ['MPESA_CONSUMER_KEY', 'MPESA_CONSUMER_SECRET'],
  ['MPESA_CONSUMER_KEY', 'MPESA_PASSKEY'],
  ['MPESA_CONSUMER_KEY', 'MPESA_SHORTCODE'],
] as const;
