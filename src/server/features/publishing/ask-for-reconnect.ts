import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { markNeedsReconnect } from '../channels/channels.ts';
import type { DeadConnection } from '../channels/with-channel.ts';
import { addHold, onChannels } from '../posts/deliveries/holds.ts';
import { tellOwner } from '../posts/tell-owner.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';

/** Holds a dead channel's posts and tells its owner, once. */
export function askForReconnect(outer: Services, { channel, message }: DeadConnection): Promise<void> {
  return inTransaction(outer, async (services) => {
    await lockWorkspace(services.db, channel.workspaceId);
    if (!(await markNeedsReconnect(services.db, channel))) return;
    await addHold(services.db, onChannels([channel.id]), 'reconnect');
    await tellOwner(services, channel.workspaceId, {
      title: `Reconnect ${channel.name} on ${NETWORK_NAMES[channel.network].short}`,
      body: `${message} Its posts are held, and resume when you connect it again in My Platforms.`,
      link: '/manageplatforms',
    });
  });
}
