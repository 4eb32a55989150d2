import type { Actor } from '../../features/access/actor.ts';
import { saveStatusChannel } from '../../features/channels/channels.ts';
import { fitToPlan } from '../../features/plan-limits/fit-to-plan.ts';
import { liftHold, onChannels } from '../../features/posts/deliveries/holds.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';

/** Adds the channel that reminds someone to share a post by hand, or brings it back. Returns its id. */
export function addReminderChannel(outer: Services, { workspace }: Actor): Promise<string> {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const channelId = await saveStatusChannel(services, workspace.id);
    await fitToPlan(services, workspace.id);
    await liftHold(services, onChannels([channelId]), 'reconnect');
    return channelId;
  });
}
