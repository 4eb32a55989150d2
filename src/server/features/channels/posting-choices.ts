import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { clientFor } from '../../integrations/networks/client.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { listChannels } from './channels.ts';
import { withChannel } from './with-channel.ts';

const PLACE_SEARCHES: RateLimit = { name: 'places', what: 'searches for places', max: 200, windowMs: HOUR };

/** Asks the network what this account may choose for a post. */
export async function readPostingChoices(services: Services, actor: Actor, channelId: string) {
  const {
    channel,
    name,
    publisher: { postingChoices },
  } = await openChannel(services, actor, channelId);
  if (!postingChoices) throw badInput('no_choices', `${name} offers every account the same choices.`);
  return withChannel(services, channel, ({ account }) => postingChoices(account, services.clock())).catch(
    refuse,
  );
}

export async function findPlaces(services: Services, actor: Actor, channelId: string, search: string) {
  const {
    channel,
    name,
    publisher: { places },
  } = await openChannel(services, actor, channelId);
  if (!places) throw badInput('no_places', `Chapisha cannot add a place to a post on ${name}.`);
  await limitRate(services, actor, PLACE_SEARCHES);
  return withChannel(services, channel, ({ account }) => places(account, search)).catch(refuse);
}

async function openChannel(services: Services, actor: Actor, channelId: string) {
  const connected = await listChannels(services.db, actor.workspace.id);
  const channel = connected.find(({ id }) => id === channelId);
  if (!channel) throw notFound('That account');
  const name = NETWORK_NAMES[channel.network].short;
  const client = clientFor(services.networks, channel);
  if (!client) throw conflict('reconnect', `This ${name} account is not connected.`);
  return { channel, publisher: client.publisher, name };
}

function refuse(error: unknown): never {
  if (!(error instanceof NetworkError)) throw error;
  if (error.remedy === 'unknown') throw new AppError(502, 'network_fault', error.message);
  throw conflict(error.remedy === 'reconnect' ? 'reconnect' : 'cannot_post', error.message);
}
