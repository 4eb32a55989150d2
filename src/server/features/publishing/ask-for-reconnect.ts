import { markNeedsReconnect } from '../channels/channels.ts';
import type { DeadConnection } from '../channels/with-channel.ts';
import { recordEvent } from '../events/record-event.ts';
import { addHold, onChannels } from '../posts/deliveries/holds.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';

/** Holds a dead channel's posts and records that, once. */
export function askForReconnect(outer: Services, { channel, message }: DeadConnection): Promise<void> {
  return withWorkspaceLock(outer, channel.workspaceId, async (services) => {
    if (!(await markNeedsReconnect(services.db, channel))) return;
    await addHold(services, onChannels([channel.id]), 'reconnect');
    await recordEvent(services, channel.workspaceId, {
      type: 'channel.needs_reconnect',
      data: { channelId: channel.id, problem: message },
    });
  });
}
