import { and, eq } from 'drizzle-orm';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import { hashToken } from '../../infra/tokens.ts';
import { readCallback } from '../../integrations/mpesa/callback.ts';
import { isSignedBy, referenceInEvent } from '../../integrations/paystack/account.ts';
import type { Services } from '../services.ts';
import { paymentAccounts } from './accounts.ts';
import { checkNow } from './check-payments.ts';
import { noteMpesaReceipt } from './confirm-mpesa.ts';
import { mpesaCallbacks, payments } from './tables.ts';

const MAX_CALLBACKS = 20;

/** Gives the payer's id, or null if their account is deleted. */
export async function receiveMpesaCallback(
  services: Services,
  token: string,
  body: unknown,
): Promise<string | null> {
  const { db, clock } = services;
  const byToken = eq(payments.callbackTokenHash, hashToken(token));
  const [known] = await db.select().from(payments).where(byToken);
  if (!known) throw notFound('That payment');
  const claim = readCallback(body);
  if (!claim) throw badInput('bad_callback', 'Body.stkCallback needs a CheckoutRequestID and a ResultCode.');

  if ((await db.$count(mpesaCallbacks, eq(mpesaCallbacks.paymentId, known.id))) < MAX_CALLBACKS) {
    await db
      .insert(mpesaCallbacks)
      .values({
        ...claim,
        paymentId: known.id,
        bodyHash: hashToken(JSON.stringify(claim)),
        receivedAt: clock(),
      })
      .onConflictDoNothing();
  }
  // Read after the callback is stored, so that a payment settled meanwhile still gets its receipt code.
  const [paid] = await db
    .select()
    .from(payments)
    .where(and(byToken, eq(payments.status, 'paid')));
  await (paid ? noteMpesaReceipt(services, paid) : checkNow(services, known.id));
  return known.userId;
}

/** Gives the payer's id, or null if the event concerns no user of ours. */
export async function receivePaystackEvent(
  services: Services,
  { body, text, signature }: { body: unknown; text: string; signature: string },
): Promise<string | null> {
  const { card } = paymentAccounts(services);
  if (!card) throw conflict('not_set_up', 'This site has no live PAYSTACK_SECRET_KEY.');
  if (!isSignedBy(card, text, signature))
    throw new AppError(401, 'bad_signature', 'x-paystack-signature is not the signature of this body.');

  const [payment] = await services.db
    .select()
    .from(payments)
    .where(and(eq(payments.method, 'card'), eq(payments.reference, referenceInEvent(body) ?? '')));
  if (payment) await checkNow(services, payment.id);
  return payment?.userId ?? null;
}
