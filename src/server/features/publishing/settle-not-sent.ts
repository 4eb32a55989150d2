import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { after, MINUTE, SECOND } from '../../../domain/time.ts';
import type { NetworkError } from '../../integrations/networks/outcome.ts';
import { markNeedsReconnect } from '../channels/channels.ts';
import { DeadConnection } from '../channels/with-channel.ts';
import { addHold, onChannels } from '../posts/holds.ts';
import { transitions } from '../posts/lease.ts';
import { inTransaction } from '../services.ts';
import type { Attempt } from './attempt.ts';

const RETRY_WAITS = [10 * SECOND, 30 * SECOND, MINUTE, 3 * MINUTE, 10 * MINUTE, 30 * MINUTE, 60 * MINUTE];
const PROCESSING_LIMIT = 30 * MINUTE;
const PROCESSING_POLL = 5 * SECOND;

/** Applies the remedy for a failure that is known to have left nothing on the network. */
export function settleNotSent(attempt: Attempt, failure: NetworkError): Promise<void> {
  const { services, delivery, move } = attempt;
  if (failure instanceof DeadConnection) return holdForReconnect(attempt, failure);
  if (failure.remedy === 'rejected') return move.fail(failure.message);

  if (failure.remedy === 'pending') {
    const deadline = after(delivery.attemptStartedAt ?? delivery.scheduledAt, PROCESSING_LIMIT);
    if (services.clock() < deadline) return move.awaitProcessing(failure.waitMs ?? PROCESSING_POLL);
    return move.fail(
      `${NETWORK_NAMES[delivery.network].short} was still processing it after ${PROCESSING_LIMIT / MINUTE} minutes.`,
    );
  }

  // A wait that the network names is always obeyed; being held as late is what ends those.
  const wait = failure.waitMs ?? RETRY_WAITS[delivery.attempts - 1];
  return wait === undefined
    ? move.fail(`${failure.message} Tried ${delivery.attempts} times.`)
    : move.retryLater(wait, failure.message);
}

function holdForReconnect(
  { services: outer, delivery }: Attempt,
  { channel, message }: DeadConnection,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const move = transitions(services, delivery);
    if (!(await markNeedsReconnect(services.db, channel))) return move.retryLater(0, message);
    await move.hold('reconnect', message);
    return addHold(services.db, onChannels([channel.id]), 'reconnect');
  });
}
