import { markNeedsReconnect } from '../channels/channels.ts';
import type { DeadConnection } from '../channels/with-channel.ts';
import { recordEvent } from '../events/record-event.ts';
import { addHold, onChannels } from '../posts/deliveries/holds.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';

/** Holds a dead channel's posts and records that, once. */
export function askForReconnect(outer: Services, { channel, message }: DeadConnection): Promise<void> {
  return inTransaction(outer, async (services) => {
    await lockWorkspace(services.db, channel.workspaceId);
    if (!(await markNeedsReconnect(services.db, channel))) return;
    await addHold(services, onChannels([channel.id]), 'reconnect');
    await recordEvent(services, channel.workspaceId, {
      type: 'channel.needs_reconnect',
      data: { channelId: channel.id, problem: message },
    });
  });
}
