import { MINUTE } from '../../../domain/time/durations.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { checkNow } from './check-payments.ts';
import { isSettled } from './settle.ts';
import { getPayment } from './views.ts';

const CHECKS: RateLimit = {
  name: 'payment-check',
  what: 'checks of a payment',
  max: 10,
  windowMs: 5 * MINUTE,
};

/** A payer asks whether their money has arrived. */
export async function checkOwnPayment(services: Services, actor: UserActor, id: string): Promise<void> {
  const payment = await getPayment(services, actor.userId, id);
  if (isSettled(payment)) return;
  await limitRate(services, actor, CHECKS);
  await checkNow(services, payment.id);
}
