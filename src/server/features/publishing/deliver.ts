import { isNetwork } from '../../../domain/networks/network.ts';
import { after, SECOND } from '../../../domain/time/durations.ts';
import { repeat, type Stop } from '../../infra/repeat.ts';
import { LEASE, LeaseLost } from '../posts/deliveries/lease.ts';
import type { Services } from '../services.ts';
import { addOrderLine } from './add-order-line.ts';
import { beginAttempts, type Attempt } from './attempt.ts';
import { remind } from './end-attempt.ts';
import { lookUp } from './look-up.ts';
import { maySend } from './may-send.ts';
import { sendNextPart } from './send.ts';

/** Does what is due for a delivery, if anything. Safe to call at any time, from any number of processes. */
export async function deliver(services: Services, deliveryId: string): Promise<void> {
  const [attempt] = await beginAttempts(services, [deliveryId]);
  if (attempt) await runAttempt(attempt);
}

export async function runAttempt(attempt: Attempt): Promise<void> {
  const { delivery } = attempt;
  const stopRenewing = keepLease(attempt);
  try {
    // An intent means that the call may have been made, by a worker that may have died: look, never resend.
    if (delivery.intentAt && !(await lookUp(attempt, delivery.intentAt, delivery.problem))) return;
    await addOrderLine(attempt);
    if (!(await maySend(attempt))) return;
    if (!isNetwork(delivery.network)) return await remind(attempt);
    while ((await sendNextPart(attempt)) === 'more-parts');
  } catch (error) {
    unlessLeaseLost(error);
  } finally {
    await stopRenewing();
  }
}

// Checks the injected clock each second, since that clock sets the lease and can run faster than a timer.
function keepLease({ services: { clock, log }, move }: Attempt): Stop {
  let renewedAt = clock();
  return repeat({ name: 'Renewing a lease', everyMs: SECOND, log }, async () => {
    const now = clock();
    if (now < after(renewedAt, LEASE / 3)) return;
    await move.renew().catch(unlessLeaseLost);
    renewedAt = now;
  });
}

function unlessLeaseLost(error: unknown): void {
  if (!(error instanceof LeaseLost)) throw error;
}
