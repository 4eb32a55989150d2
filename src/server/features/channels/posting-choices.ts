import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { listChannels, requireClient } from './channels.ts';
import { withChannel } from './with-channel.ts';

/** Asks the network what this account may choose for a post. */
export async function readPostingChoices(services: Services, actor: Actor, channelId: string) {
  const connected = await listChannels(services.db, actor.workspace.id);
  const channel = connected.find(({ id }) => id === channelId);
  if (!channel) throw notFound('That account');
  const { postingChoices } = requireClient(services, channel.network).publisher;
  if (!postingChoices) {
    throw badInput(
      'no_choices',
      `${NETWORK_NAMES[channel.network].short} offers every account the same choices.`,
    );
  }
  try {
    return await withChannel(services, channel, ({ account }) => postingChoices(account, services.clock()));
  } catch (error) {
    throw error instanceof NetworkError ? asRefusal(error) : error;
  }
}

function asRefusal({ remedy, message }: NetworkError): AppError {
  if (remedy === 'unknown') return new AppError(502, 'network_fault', message);
  return conflict(remedy === 'reconnect' ? 'reconnect' : 'cannot_post', message);
}
