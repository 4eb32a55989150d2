import type { Received } from '../../../contract/index.ts';
import { NETWORK_NAMES, NETWORKS } from '../../../domain/networks/network.ts';
import type { Actor } from '../../features/access/actor.ts';
import { kindsToChoose } from '../../features/channels/account-kinds.ts';
import {
  isOnNetwork,
  listAllChannels,
  needsReconnect,
  networksOf,
  type Channel,
} from '../../features/channels/channels.ts';
import { countWaitingByChannel } from '../../features/posts/post-views.ts';
import type { Services } from '../../features/services.ts';

/** The workspace's accounts, and whether this site is set up for each network. */
export async function listPlatforms(
  services: Services,
  actor: Actor,
): Promise<Received<'GET /api/platforms', 'output'>> {
  const { db, networks } = services;
  const all = await listAllChannels(db, actor.workspace.id);
  const connected = all.filter(isOnNetwork);
  const waiting = await countWaitingByChannel(db, actor.workspace.id);
  const view = <One extends Channel>(channel: One) => {
    const { id, name, handle, sandbox, heldByPlan } = channel;
    const network: One['network'] = channel.network;
    return {
      id,
      network,
      name,
      handle,
      sandbox,
      needsReconnect: needsReconnect(networks, channel),
      heldByPlan,
      waitingPosts: waiting.get(id) ?? 0,
    };
  };
  return {
    success: true,
    platforms: networksOf(connected).map((network) => NETWORK_NAMES[network].card),
    channels: connected.map(view),
    reminderChannels: all.filter((channel) => !isOnNetwork(channel)).map(view),
    services: NETWORKS.map((network) => {
      const { client, settings } = networks[network];
      const mode = client ? (client.sandbox ? 'sandbox' : 'live') : 'not-set-up';
      return { network, settings, mode, kinds: kindsToChoose(services, network) };
    }),
  };
}
