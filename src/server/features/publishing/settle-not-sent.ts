import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { after, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import type { NetworkError } from '../../integrations/networks/outcome.ts';
import { DeadConnection } from '../channels/with-channel.ts';
import { askForReconnect } from './ask-for-reconnect.ts';
import type { Attempt } from './attempt.ts';
import { fail, hold, leaveUnconfirmed } from './end-attempt.ts';
import { countOutcome } from './metrics.ts';
import { recordWait } from './waits.ts';

const RETRY_WAITS = [10 * SECOND, 30 * SECOND, MINUTE, 3 * MINUTE, 10 * MINUTE, 30 * MINUTE, 60 * MINUTE];
const PROCESSING_LIMIT = 30 * MINUTE;
const PROCESSING_POLL = 5 * SECOND;

/** Applies the remedy for a failure that is known to have left nothing on the network. `not-arrived` is for a call whose answer was lost. */
export async function settleNotSent(
  attempt: Attempt,
  failure: NetworkError,
  outcome: 'retry' | 'not-arrived' = 'retry',
): Promise<void> {
  const { services, delivery, channel, move } = attempt;
  if (failure instanceof DeadConnection) {
    await askForReconnect(services, failure);
    return hold(attempt, failure.message);
  }
  if (failure.remedy === 'rejected') return fail(attempt, failure.code ?? 'rejected', failure.message);
  if (failure.remedy === 'pending') {
    return isOverdue(attempt)
      ? fail(attempt, 'still_processing', stillProcessing(attempt), { discardUploads: true })
      : move.awaitProcessing(failure.waitMs ?? PROCESSING_POLL);
  }

  // A wait that the network names is always obeyed; being held as late is what ends those.
  const wait = failure.waitMs ?? RETRY_WAITS[Math.max(delivery.attempts, 1) - 1];
  if (wait === undefined) {
    const problem = `${failure.message} Tried ${delivery.attempts} times.`;
    // A lost call can land after all, and a network that has gone silent since cannot say so.
    const mayBeLive =
      failure.remedy === 'unknown' && delivery.log.some((line) => line.outcome === 'not-arrived');
    return mayBeLive ? leaveUnconfirmed(attempt, problem) : fail(attempt, 'too_many_tries', problem);
  }
  await recordWait(services, channel, failure);
  await move.retryLater(wait, failure.message, outcome);
  return countOutcome(attempt, 'retry');
}

/** Whether the network has been processing for too long, since this attempt's last upload or its call. */
export function isOverdue({ services, delivery }: Attempt, calledAt?: Date): boolean {
  const starts = [delivery.attemptStartedAt ?? delivery.scheduledAt, calledAt];
  return starts.every((start) => !start || services.clock() >= after(start, PROCESSING_LIMIT));
}

export function stillProcessing({ delivery }: Attempt): string {
  return `${NETWORK_NAMES[delivery.network].short} was still processing it after ${PROCESSING_LIMIT / MINUTE} minutes.`;
}
