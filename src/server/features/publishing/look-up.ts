import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MINUTE, SECOND } from '../../../domain/time.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import { withChannel } from '../channels/with-channel.ts';
import { finishPublished, toSending, type Attempt } from './attempt.ts';
import { chooseOurs } from './choose-ours.ts';
import { settleNotSent } from './settle-not-sent.ts';

// No network promises that a new post shows in its lists at once.
const LOOKUP_WAITS = [5 * SECOND, 15 * SECOND, MINUTE, 2 * MINUTE, 6 * MINUTE];

/** Settles a call whose outcome is unknown by looking on the network. Absence proves nothing, so in the end a person decides. */
export async function lookUp(attempt: Attempt, calledAt: Date, cause: string | null): Promise<void> {
  const { services, delivery, channel, move } = attempt;
  const name = NETWORK_NAMES[delivery.network].short;
  const reason = cause ?? `Sending was interrupted before ${name} answered.`;

  const finding = await withChannel(services, channel, (connection) =>
    connection.client.find(toSending(attempt, connection), calledAt),
  ).catch((error: unknown) => {
    services.log.warn({ err: error, delivery: delivery.id }, 'Looking for a post failed');
    return undefined;
  });
  if (finding?.kind === 'not-sent') return settleNotSent(attempt, new NetworkError('retry', reason));
  const ours =
    finding?.kind === 'candidates' &&
    ((await chooseOurs(attempt, finding.posts)) ?? (finding.certain && { remoteId: null }));
  if (ours) return finishPublished(attempt, ours, calledAt);

  const wait = LOOKUP_WAITS[delivery.lookups];
  if (wait !== undefined) return move.lookAgain(wait, delivery.lookups + 1, reason);
  const accountUrl = services.networks[delivery.network].client?.accountUrl({
    id: channel.remoteId,
    handle: channel.handle,
  });
  return move.leaveUnconfirmed(
    `${reason} We could not find the post there, and will not risk sending it twice.`,
    accountUrl ?? null,
  );
}
