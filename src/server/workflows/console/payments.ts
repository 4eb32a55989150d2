import { and, desc, eq, inArray, lt, sql, type SQL } from 'drizzle-orm';
import type { ListedPayment, PaymentFilter } from '../../../contract/admin.ts';
import type { Received } from '../../../contract/index.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder, METHOD_NAMES, vatWithin } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import type { CsvColumns } from '../../../domain/text/csv.ts';
import { readPhone } from '../../../domain/text/phone.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import { acceptPayment } from '../../features/billing/accept-payment.ts';
import { lockSubscription } from '../../features/billing/subscription.ts';
import { payments, type Payment } from '../../features/billing/tables.ts';
import { audit } from '../../features/identity/operators/audit.ts';
import { applyPlanChange } from '../../features/plan-limits/apply-plan-changes.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { containing, readPage } from './lists.ts';

const EXPORT_BATCH = 500;

export const needsChecking = inArray(payments.status, ['unconfirmed', 'review']);

export const inMonth = (month: string) =>
  sql`to_char(coalesce(${payments.paidAt}, ${payments.createdAt}) at time zone interval '+03:00', 'YYYY-MM') = ${month}`;

const inNairobi = (time: Date | null) => time && toWallClock(time, DEFAULT_TIME_ZONE).replace('T', ' ');

export const PAYMENT_COLUMNS: CsvColumns<Payment> = {
  'Started (EAT)': (one) => inNairobi(one.createdAt),
  'Paid (EAT)': (one) => inNairobi(one.paidAt),
  Status: (one) => one.status,
  Sandbox: (one) => (one.sandbox ? 'yes' : 'no'),
  Receipt: (one) => one.receiptNumber,
  Name: (one) => one.payerName,
  Email: (one) => one.payerEmail,
  'KRA PIN': (one) => one.payerPin,
  Plan: (one) => PLANS[one.tier].name,
  Period: (one) => one.billing,
  'Amount (KES)': (one) => one.amount,
  'VAT included (KES)': (one) => one.receipt && vatWithin(one.amount, one.receipt.vatPercent),
  Method: (one) => METHOD_NAMES[one.method],
  'Phone or card': (one) => one.phone ?? one.cardLabel,
  'M-Pesa code': (one) => one.mpesaReceipt,
  Reference: (one) => one.reference,
  Id: (one) => one.id,
  'Refunded (KES)': (one) => (one.status === 'reversed' ? one.amount : one.refundedCents / 100),
};

export async function listPayments(db: Db, filter: PaymentFilter & { page: number }) {
  const { rows, hasMore } = await readPage(filter.page, (limit, offset) =>
    newest(db, matching(filter), limit).offset(offset),
  );
  return { rows: rows.map(toListed), hasMore };
}

export async function exportPayments(
  services: Services,
  operatorId: string,
  query: Received<'GET /api/admin/payments.csv', 'query'>,
) {
  await audit(services, { operatorId, action: 'Exported payments' });
  return allPayments(services.db, query);
}

/** Every match, read a batch at a time. */
async function* allPayments(db: Db, filter: PaymentFilter): AsyncGenerator<Payment> {
  for (let older: SQL | undefined; ;) {
    const batch = await newest(db, and(matching(filter), older), EXPORT_BATCH);
    yield* batch;
    const last = batch[EXPORT_BATCH - 1];
    if (!last) return;
    older = lt(payments.position, last.position);
  }
}

export function acceptByHand(
  outer: Services,
  operatorId: string,
  id: string,
  { reason, mpesaReceipt }: { reason: string; mpesaReceipt?: string | undefined },
): Promise<void> {
  return inTransaction(outer, async (services) => {
    // Locked, so that the second of two simultaneous requests finds the payment already decided.
    const [seen] = await newest(services.db, eq(payments.id, id), 1);
    if (seen?.userId) await lockSubscription(services, seen.userId);
    await acceptPayment(services, id, mpesaReceipt);
    if (seen?.userId) await applyPlanChange(services, seen.userId);
    const payment = onlyRow(await newest(services.db, eq(payments.id, id), 1));
    const action = `Accepted ${formatShillings(payment.amount)} for ${describeOrder(payment)} (receipt ${payment.receiptNumber})`;
    await audit(services, { operatorId, customerId: payment.userId, action, reason });
  });
}

function newest(db: Db, which: SQL | undefined, limit: number) {
  return db.select().from(payments).where(which).orderBy(desc(payments.position)).limit(limit);
}

function matching({ search, status, month, customer }: PaymentFilter): SQL | undefined {
  const { payerName, payerEmail, phone, mpesaReceipt, receiptNumber, reference } = payments;
  return and(
    containing(readPhone(search) ?? search, [
      payerName,
      payerEmail,
      phone,
      mpesaReceipt,
      receiptNumber,
      reference,
    ]),
    status && (status === 'check' ? needsChecking : eq(payments.status, status)),
    month ? inMonth(month) : undefined,
    customer ? eq(payments.userId, customer) : undefined,
  );
}

function toListed(payment: Payment): ListedPayment {
  const { id, billing, amount, method, status, sandbox, phone, cardLabel, mpesaReceipt, unknownResult } =
    payment;
  const refunded = payment.refundedCents / 100;
  return {
    id,
    billing,
    amount,
    method,
    status,
    sandbox,
    customerId: payment.userId,
    payer: payment.payerName || 'A deleted account',
    plan: payment.tier,
    hasReceipt: payment.receiptNumber !== null,
    details: [
      phone,
      cardLabel,
      mpesaReceipt,
      payment.receiptNumber,
      payment.failure,
      unknownResult && `M-Pesa result ${unknownResult}`,
      refunded > 0 ? `${formatShillings(refunded)} refunded` : null,
    ].flatMap((one) => one ?? []),
    createdAt: payment.createdAt.toISOString(),
  };
}
