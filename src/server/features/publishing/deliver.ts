import { repeat } from '../../infra/repeat.ts';
import { claimDelivery, LEASE, LeaseLost } from '../posts/lease.ts';
import type { Services } from '../services.ts';
import { loadAttempt } from './attempt.ts';
import { lookUp } from './look-up.ts';
import { send } from './send.ts';

/** Does what is due for a delivery, if anything. Safe to call at any time, from any number of processes. */
export async function deliver(services: Services, deliveryId: string): Promise<void> {
  const delivery = await claimDelivery(services, deliveryId);
  const attempt = delivery && (await loadAttempt(services, delivery));
  if (!attempt) return;

  const stopRenewing = repeat({ name: 'Renewing a lease', everyMs: LEASE / 3, log: services.log }, () =>
    attempt.move.renew().catch(unlessLeaseLost),
  );
  try {
    // An intent means that the call may have been made, by a worker that may have died: look, never resend.
    await (delivery.intentAt ? lookUp(attempt, delivery.intentAt, delivery.problem) : send(attempt));
  } catch (error) {
    unlessLeaseLost(error);
  } finally {
    await stopRenewing();
  }
}

function unlessLeaseLost(error: unknown): void {
  if (!(error instanceof LeaseLost)) throw error;
}
