import { and, eq, inArray, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { mpesaCallbacks, payments } from './tables.ts';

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
