import { eq } from 'drizzle-orm';
import { conflict, notFound } from '../../infra/errors.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import type { Services } from '../services.ts';
import { settlePaid } from './settle.ts';
import { payments } from './tables.ts';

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
