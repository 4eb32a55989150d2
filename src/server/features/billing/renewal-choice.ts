import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder } from '../../../domain/billing/payment.ts';
import type { Services } from '../services.ts';
import { NO_RENEWAL, savedRenewalOf, type Subscription } from './subscription.ts';
import type { Payment } from './tables.ts';
import { tellSubscriber } from './tell.ts';

const BY_HAND = 'We will remind you a week before your plan ends.';

/** Decides how a paid order changes automatic renewal, and what to tell the user about it. */
export async function renewalAfter(
  services: Services,
  userId: string,
  payment: Payment,
  cardCode: string | undefined,
): Promise<Partial<Subscription>> {
  const { id, automatic, renewalAgreed, method } = payment;
  if (automatic) return {};
  if (renewalAgreed && cardCode)
    return { renewsPaymentId: id, cardPaymentId: id, sealedCard: services.vault.seal(cardCode) };

  const tell = (title: string, body: string) =>
    tellSubscriber(services, userId, { title, body, link: '/billing', once: `renewal:${id}` });
  const saved = await savedRenewalOf(services, userId);
  if (!saved) {
    if (renewalAgreed && method === 'card')
      await tell('Your plan will not renew by itself', `That card cannot be charged again. ${BY_HAND}`);
    return {};
  }
  // An older order that is confirmed late must not undo the choice made in a newer one.
  if (saved.position > payment.position) return {};

  const card = saved.cardLabel ?? 'card';
  if (!renewalAgreed) {
    if (!saved.isCancelled)
      await tell('Automatic renewal is off', `You paid without it, so your ${card} is removed. ${BY_HAND}`);
    return NO_RENEWAL;
  }
  if (saved.tier !== payment.tier || saved.billing !== payment.billing || method === 'card')
    await tell(
      'Your automatic renewal goes on',
      `Each renewal is now ${formatShillings(payment.amount)} for ${describeOrder(payment)}, from your ${card}.`,
    );
  return { renewsPaymentId: id };
}
