import { eq, sql } from 'drizzle-orm';
import type { Receipt } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import {
  describeOrder,
  formatPlanDay,
  METHOD_NAMES,
  NOT_A_TAX_INVOICE,
  SANDBOX_NOTE,
  vatWithin,
} from '../../../domain/billing/payment.ts';
import type { Span } from '../../../domain/billing/subscription.ts';
import { formatPhone } from '../../../domain/text/phone.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { users } from '../identity/tables.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import type { Services } from '../services.ts';
import type { PlanHistory } from './current-plan.ts';
import { receiptCounters, type Payment } from './tables.ts';
import { updatePayment } from './update-payment.ts';

interface Bought {
  bought: Span;
  credit: number;
}

const timeOf = ({ bought, credit }: Bought) => ({
  from: bought.from.toISOString(),
  until: bought.until.toISOString(),
  credit: Math.round(credit),
});

/** A refund of an earlier payment moves the time that this one bought, so its dates come from the ledger. */
export function withCurrentDates(payment: Payment, { purchases }: PlanHistory): Payment {
  const purchase = purchases.get(payment.id);
  return purchase && payment.receipt
    ? { ...payment, receipt: { ...payment.receipt, ...timeOf(purchase) } }
    : payment;
}

/** Numbers the receipt and mails it. Sandbox payments have a series of their own. */
export async function issueReceipt(services: Services, payment: Payment, purchase: Bought): Promise<void> {
  const { db, config } = services;
  const { series, last } = await db
    .insert(receiptCounters)
    .values({ series: payment.sandbox ? 'SANDBOX' : 'R', last: 1 })
    .onConflictDoUpdate({ target: receiptCounters.series, set: { last: sql`${receiptCounters.last} + 1` } })
    .returning()
    .then(onlyRow);
  const issued = {
    receiptNumber: `${series}-${String(last).padStart(6, '0')}`,
    receipt: {
      seller: {
        name: config.COMPANY_NAME,
        address: config.COMPANY_ADDRESS ?? '',
        email: config.SUPPORT_EMAIL ?? '',
        pin: config.COMPANY_KRA_PIN ?? '',
      },
      vatPercent: config.VAT_PERCENT,
      ...timeOf(purchase),
    },
  };
  await updatePayment(services, payment.id, issued);
  // A renewal carries the address that Paystack knows, which the user may have changed since.
  const [user] = payment.userId ? await db.select().from(users).where(eq(users.id, payment.userId)) : [];
  const to = user?.email ?? payment.payerEmail;
  if (to) await mailReceipt(services, to, toReceipt({ ...payment, ...issued }));
}

export function toReceipt(payment: Payment): Receipt {
  const { id, receipt, receiptNumber, paidAt, amount, method, phone } = payment;
  if (!receipt || !receiptNumber || !paidAt) throw notFound('That receipt');
  return {
    ...receipt,
    id,
    number: receiptNumber,
    paidAt: paidAt.toISOString(),
    buyer: { name: payment.payerName, email: payment.payerEmail, pin: payment.payerPin ?? '' },
    item: describeOrder(payment),
    amount,
    vat: vatWithin(amount, receipt.vatPercent),
    paidWith: phone ? `M-Pesa, ${formatPhone(phone)}` : (payment.cardLabel ?? METHOD_NAMES[method]),
    reference: method === 'mpesa' ? payment.mpesaReceipt : payment.reference,
    sandbox: payment.sandbox,
    reversed: payment.status === 'reversed',
    refunded: payment.refundedCents / 100,
  };
}

// Sent as plain mail and not as a notice, because a buyer cannot opt out of receipts.
function mailReceipt(services: Services, to: string, receipt: Receipt): Promise<void> {
  const facts = [
    `Receipt ${receipt.number} from ${receipt.seller.name}`,
    `${receipt.item}: ${formatPlanDay(receipt.from)} to ${formatPlanDay(receipt.until)}`,
    `Paid: ${formatShillings(receipt.amount)} on ${formatPlanDay(receipt.paidAt)} (${receipt.paidWith})`,
    receipt.vat > 0 && `Includes VAT at ${receipt.vatPercent}%: ${formatShillings(receipt.vat)}`,
  ];
  const paragraphs = [
    receipt.sandbox ? SANDBOX_NOTE : 'Thank you. We have your payment.',
    facts.filter(Boolean).join('\n'),
    `Print it or save it: ${mailLink(services, `/receipts/${receipt.id}`)}`,
    `The terms of this order: ${mailLink(services, '/terms')}`,
    NOT_A_TAX_INVOICE,
  ];
  return queueMail(services, {
    to,
    subject: `Your Chapisha receipt ${receipt.number}`,
    text: paragraphs.join('\n\n'),
  });
}
