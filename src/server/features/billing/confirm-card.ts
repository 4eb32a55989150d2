import { capitalise } from '../../../domain/text/words.ts';
import { DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { PaystackAccount } from '../../integrations/paystack/account.ts';
import { verify } from '../../integrations/paystack/transactions.ts';
import type { Services } from '../services.ts';
import {
  holdForReview,
  holdPartlyRefunded,
  settleFailed,
  settlePaid,
  settleReversed,
  settleUnconfirmed,
} from './settle.ts';
import type { Payment } from './tables.ts';

/** How long a new transaction may stay unknown to Paystack. It outlasts the call that creates one. */
const TIME_TO_APPEAR = 2 * MINUTE;
/**
 * How long to keep checking. A renewal may wait for a payer who is asleep, and is not tried again for a day.
 */
const PATIENCE = { present: HOUR, away: 18 * HOUR };
/** Nobody is still typing a card after this long. */
const LEFT_AFTER = 10 * MINUTE;
const WATCHED_FOR = 3 * DAY;

/** Asks Paystack what became of the payment, and acts on it. True when there is no more to ask. */
export async function confirmCard(services: Services, account: PaystackAccount, payment: Payment) {
  const now = services.clock().getTime();
  const age = now - payment.createdAt.getTime();
  const overdue = age >= (payment.automatic ? PATIENCE.away : PATIENCE.present);
  const { reference, payerEmail: email, amount } = payment;
  const verdict = await verify(
    account,
    { reference: reference ?? '', email, amount },
    payment.receiptNumber !== null,
  );

  switch (verdict.kind) {
    case 'paid': {
      const { card } = verdict;
      const cardLabel = card ? `${capitalise(card.brand || 'card')} ending ${card.last4}` : null;
      await settlePaid(services, payment, { cardLabel, cardCode: card?.code });
      return true;
    }
    case 'mismatch':
      await holdForReview(
        services,
        payment,
        "Paystack confirms a payment, but not the order's amount, currency or mode.",
      );
      return true;
    case 'partly-refunded':
      await holdPartlyRefunded(services, payment, verdict.cents);
      return true;
    case 'reversed':
      await settleReversed(services, payment);
      return true;
    case 'not-found':
      if (age < TIME_TO_APPEAR) return false;
      await settleFailed(services, payment, 'The card could not be charged.');
      return true;
    // The payer can try another card on the same page, so checking goes on in the next two cases.
    case 'declined':
      await settleFailed(
        services,
        payment,
        /^(declined)?$/i.test(verdict.reason)
          ? 'The card was declined.'
          : `The card was declined (${verdict.reason}).`,
      );
      break;
    case 'unfinished':
      if (payment.automatic ? overdue : age >= LEFT_AFTER)
        await settleFailed(services, payment, 'The card payment was not finished.');
      break;
    case 'processing':
    case 'silent':
      if (overdue) await settleUnconfirmed(services, payment);
  }
  return verdict.kind !== 'silent' && now - payment.heardAt.getTime() >= WATCHED_FOR;
}
