import { and, eq, inArray, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import { conflict, notFound } from '../../infra/errors.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import type { Services } from '../services.ts';
import { settlePaid } from './settle.ts';
import { mpesaCallbacks, payments } from './tables.ts';

/** The operator has seen the money arrive for a payment that its service could not confirm. */
export async function acceptPayment(services: Services, id: string, mpesaReceipt?: string): Promise<void> {
  const { db } = services;
  const [payment] = await db.select().from(payments).where(eq(payments.id, id));
  if (!payment) throw notFound('That payment');
  if (payment.status !== 'review' && payment.status !== 'unconfirmed')
    throw conflict('payment_decided', 'Only a payment that is unconfirmed or in review can be accepted.');
  if (payment.sandbox && !sandboxPaymentsCount(services.config))
    throw conflict('sandbox_payment', 'That is a sandbox payment, which buys nothing on a live site.');
  if (mpesaReceipt && (await db.$count(payments, eq(payments.mpesaReceipt, mpesaReceipt))) > 0)
    throw conflict('receipt_used', 'Another payment has that M-Pesa code.');
  await settlePaid(services, payment, mpesaReceipt ? { mpesaReceipt } : {});
}

/** Leaves only the tax record of a deleted account's payments. One that is still open waits for its result. */
export async function forgetDeletedPayers({ db }: Services): Promise<void> {
  const byPhone = eq(payments.method, 'mpesa');
  const forgotten = await db
    .update(payments)
    .set({
      payerName: '',
      payerEmail: '',
      payerPin: null,
      phone: null,
      cardLabel: null,
      checkoutUrl: null,
      // Daraja's id of a prompt holds the payer's number.
      reference: sql`case when ${byPhone} then null else ${payments.reference} end`,
    })
    .where(
      and(
        isNull(payments.userId),
        isNull(payments.checkAt),
        or(ne(payments.payerEmail, ''), and(byPhone, isNotNull(payments.reference))),
      ),
    )
    .returning({ id: payments.id });
  const ids = forgotten.map(({ id }) => id);
  if (ids.length > 0) await db.delete(mpesaCallbacks).where(inArray(mpesaCallbacks.paymentId, ids));
}
