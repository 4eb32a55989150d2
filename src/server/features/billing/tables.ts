import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { PAYMENT_METHODS, PAYMENT_STATUSES } from '../../../domain/billing/payment.ts';
import { BILLING_PERIODS, TIERS } from '../../../domain/billing/plans.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { userId, users } from '../identity/tables.ts';

/** What a receipt says beyond the order, as it stood on the day. */
interface ReceiptFacts {
  seller: { name: string; address: string; email: string; pin: string };
  vatPercent: number;
  from: string;
  until: string;
  credit: number;
}

/** One attempt to pay. It is a tax record, so it outlives its user. */
export const payments = pgTable(
  'payments',
  {
    id: primaryId(),
    position: integer().generatedByDefaultAsIdentity(),
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    payerName: text().notNull(),
    payerEmail: text().notNull(),
    payerPin: text(),
    tier: text({ enum: TIERS }).notNull(),
    billing: text({ enum: BILLING_PERIODS }).notNull(),
    /** In shillings. */
    amount: integer().notNull(),
    method: text({ enum: PAYMENT_METHODS }).notNull(),
    sandbox: boolean().notNull(),
    status: text({ enum: PAYMENT_STATUSES }).notNull(),
    /** Why it failed, in words for the payer. */
    failure: text(),
    /** Daraja's CheckoutRequestID, or our reference at Paystack. */
    reference: text().unique('payments_reference'),
    phone: text(),
    callbackTokenHash: text().unique('payments_callback_token'),
    mpesaReceipt: text().unique('payments_mpesa_receipt'),
    /** A result of M-Pesa's that we cannot read, and have told the operator of. */
    unknownResult: text(),
    refundedCents: integer().notNull().default(0),
    checkoutUrl: text(),
    cardLabel: text(),
    /** The payer ticked "renew automatically". */
    renewalAgreed: boolean().notNull().default(false),
    /** We charged a saved card, with nobody present. */
    automatic: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    /** When the payment was begun or last had a callback. Checks become rarer as this gets older. */
    heardAt: instant().notNull(),
    checkAt: instant(),
    paidAt: instant(),
    receiptNumber: text().unique('payments_receipt_number'),
    receipt: jsonb().$type<ReceiptFacts>(),
  },
  (table) => [
    index('payments_user').on(table.userId, table.position),
    index('payments_due')
      .on(table.checkAt)
      .where(sql`${table.checkAt} is not null`),
  ],
);
export type Payment = typeof payments.$inferSelect;

const paymentId = () => uuid().references(() => payments.id, { onDelete: 'cascade' });

/** What each M-Pesa callback said. Callbacks are not signed, so a payment is settled only after a query. */
export const mpesaCallbacks = pgTable(
  'mpesa_callbacks',
  {
    position: integer().primaryKey().generatedByDefaultAsIdentity(),
    paymentId: paymentId().notNull(),
    checkoutId: text().notNull(),
    resultCode: text().notNull(),
    amount: text(),
    receipt: text(),
    bodyHash: text().notNull(),
    receivedAt: instant().notNull(),
  },
  (table) => [uniqueIndex('mpesa_callbacks_once').on(table.paymentId, table.bodyHash)],
);

/** The ledger from which every plan is worked out: a row for each paid payment, and each grant. */
export const planEntries = pgTable(
  'plan_entries',
  {
    position: integer().primaryKey().generatedByDefaultAsIdentity(),
    userId: userId(),
    at: instant().notNull(),
    tier: text({ enum: TIERS }).notNull(),
    paymentId: paymentId().unique('plan_entries_payment'),
    grantedUntil: instant(),
    /** Whether paid time on a lower plan is kept, to follow this grant. */
    keepsLower: boolean().notNull().default(false),
  },
  (table) => [index('plan_entries_user').on(table.userId)],
);

/** A user's choices about their plan. Whatever changes the plan locks this row first. */
export const subscriptions = pgTable(
  'subscriptions',
  {
    userId: userId().primaryKey(),
    trialEndedAt: instant(),
    cancelledAt: instant(),
    /** The payment with which the user agreed to renewal; its order is used again. */
    renewsPaymentId: uuid().references(() => payments.id),
    /** The payment that saved the card, whose email Paystack wants with it. */
    cardPaymentId: uuid().references(() => payments.id),
    sealedCard: text(),
    /** When a reminder or a renewal may next be due. */
    reviewAt: instant(),
    /** When the plan in force may next change, and under which settings that was worked out. */
    announceAt: instant(),
    announcedUnder: text(),
  },
  (table) => [index('subscriptions_due').on(table.reviewAt)],
);

/** Counted in the transaction that settles, so that receipt numbers have no gaps. */
export const receiptCounters = pgTable('receipt_counters', {
  series: text().primaryKey(),
  last: integer().notNull(),
});

/** What all processes share about one Daraja app: its one live token, and whose turn it is to query. */
export const mpesaAccess = pgTable('mpesa_access', {
  app: text().primaryKey(),
  sealedToken: text(),
  renewAt: instant(),
  leaseUntil: instant(),
  nextQueryAt: instant(),
});
