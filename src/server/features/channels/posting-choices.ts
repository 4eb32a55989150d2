import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { listChannels, requireClient } from './channels.ts';
import { withChannel } from './with-channel.ts';

export function postingChoiceHandlers(services: Services) {
  return {
    async 'GET /api/channels/:id/posting-choices'({ actor, params }) {
      const connected = await listChannels(services.db, actor.workspace.id);
      const channel = connected.find(({ id }) => id === params.id);
      if (!channel) throw notFound('That account');
      const { postingChoices } = requireClient(services, channel.network).publisher;
      if (!postingChoices) {
        throw badInput(
          'no_choices',
          `${NETWORK_NAMES[channel.network].short} offers every account the same choices.`,
        );
      }
      try {
        return await withChannel(services, channel, ({ account }) =>
          postingChoices(account, services.clock()),
        );
      } catch (error) {
        throw error instanceof NetworkError ? asRefusal(error) : error;
      }
    },
  } satisfies Partial<Handlers>;
}

function asRefusal({ remedy, message }: NetworkError): AppError {
  if (remedy === 'unknown') return new AppError(502, 'network_fault', message);
  return conflict(remedy === 'reconnect' ? 'reconnect' : 'cannot_post', message);
}
