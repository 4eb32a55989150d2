import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { after, HOUR, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Finding } from '../../integrations/networks/publisher.ts';
import { recordReads } from '../billing/network-spend.ts';
import { DeadConnection } from '../channels/with-channel.ts';
import { LeaseLost } from '../posts/deliveries/lease.ts';
import { askForReconnect } from './ask-for-reconnect.ts';
import { asNetworkError, onNetwork, toSending, type Attempt } from './attempt.ts';
import { chooseOurs } from './choose-ours.ts';
import { fail, leaveUnconfirmed, stopWaiting } from './end-attempt.ts';
import { recordLive } from './record-live.ts';
import { isOverdue, settleNotSent, stillProcessing } from './settle-not-sent.ts';

// No network promises that a new post shows in its lists at once.
const LOOKUP_WAITS = [5 * SECOND, 15 * SECOND, MINUTE, 2 * MINUTE, 6 * MINUTE];
const UNANSWERED_WAIT = 5 * MINUTE;
// Long enough for an outage to pass, or for an owner to connect a dead account again.
const UNANSWERED_LIMIT = 6 * HOUR;

/** Settles a call whose outcome is not known by looking on the network. Not finding the post proves nothing, so in the end a person decides. */
export async function lookUp(
  attempt: Attempt,
  calledAt: Date,
  cause: string | null,
): Promise<'more-parts' | undefined> {
  const { services, delivery, move } = attempt;
  const name = NETWORK_NAMES[delivery.network].short;
  const wasAccepted = delivery.state === 'processing';
  const reason =
    cause ??
    (wasAccepted
      ? `${name} has not said whether the post went out.`
      : `Sending was interrupted before ${name} answered.`);
  const finding = await find(attempt, calledAt);

  if (finding instanceof NetworkError) {
    // A look that got no answer is no reason to trouble a person yet.
    const isPassing = finding.remedy !== 'rejected' && services.clock() < after(calledAt, UNANSWERED_LIMIT);
    await lookAgainOrAsk(attempt, reason, isPassing ? UNANSWERED_WAIT : undefined, finding.waitMs);
  } else if (finding.kind === 'found' || finding.kind === 'candidates') {
    const ours =
      finding.kind === 'found'
        ? finding.post
        : ((await chooseOurs(attempt, finding.posts)) ?? (finding.certain && { remoteId: null }));
    if (ours) return recordLive(attempt, ours, wasAccepted ? services.clock() : calledAt);
    await lookAgainOrAsk(attempt, reason);
  } else if (finding.kind === 'cannot-look') {
    const why = `${name} does not let us look for the post, and we will not risk sending it twice.`;
    await leaveUnconfirmed(attempt, `${reason} ${why}`);
  } else if (finding.kind === 'processing') {
    await (isOverdue(attempt, calledAt)
      ? stopWaiting(
          attempt,
          `${stillProcessing(attempt)} It may yet appear: Retry asks ${name} again, and sends no second copy.`,
        )
      : move.awaitProcessing(finding.waitMs));
  } else if (finding.kind === 'failed') {
    await fail(attempt, finding.code ?? 'processing_failed', finding.reason, { discardUploads: true });
  } else if (finding.reason) {
    await settleNotSent(attempt, new NetworkError('retry', finding.reason));
  } else {
    await settleNotSent(attempt, new NetworkError('retry', `${reason} It had not arrived.`), 'not-arrived');
  }
  return undefined;
}

async function find(attempt: Attempt, calledAt: Date): Promise<Finding | NetworkError> {
  const { services, delivery } = attempt;
  try {
    const finding = await onNetwork(attempt, (connection) =>
      connection.client.publisher.find(toSending(attempt, connection), calledAt),
    );
    // A spending cap never stops a look-up, because only a look-up can tell a lost post from a live one.
    if (finding.kind === 'candidates') await recordReads(services, delivery, 'post', finding.read ?? []);
    return finding;
  } catch (error) {
    if (error instanceof LeaseLost) throw error;
    services.log.warn({ err: error, delivery: delivery.id }, 'Looking for a post failed');
    if (error instanceof DeadConnection) await askForReconnect(services, error);
    return asNetworkError(error);
  }
}

function lookAgainOrAsk(attempt: Attempt, reason: string, extraWait?: number, namedWait = 0): Promise<void> {
  const { lookups } = attempt.delivery;
  const wait = LOOKUP_WAITS[lookups] ?? extraWait;
  return wait === undefined
    ? leaveUnconfirmed(
        attempt,
        `${reason} We could not find the post there, and will not risk sending it twice.`,
      )
    : attempt.move.lookAgain(Math.max(wait, namedWait), lookups + 1, reason);
}
