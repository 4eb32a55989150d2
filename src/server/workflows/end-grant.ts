import { lockChannels, markDisconnected, type Channel } from '../features/channels/channels.ts';
import { eraseChannel, workspacesOfGrant, type Grant } from '../features/channels/erase-channel.ts';
import { detachDeliveries } from '../features/posts/detach-deliveries.ts';
import { addHold, onChannels } from '../features/posts/holds.ts';
import { inTransaction, type Services } from '../features/services.ts';

/** The person removed our app at the network: their tokens go, and their posts wait for a reconnect. */
export function withdrawGrant(outer: Services, grant: Grant): Promise<void> {
  return inEachWorkspace(outer, grant, async ({ db }, granted) => {
    const ids = granted.map(({ id }) => id);
    await markDisconnected(db, ids);
    await addHold(db, onChannels(ids), 'reconnect');
  });
}

/** The person asked the network to have us delete what it gave us. What users wrote themselves stays. */
export function eraseGrant(outer: Services, grant: Grant): Promise<void> {
  return inEachWorkspace(outer, grant, async ({ db }, granted) => {
    for (const channel of granted) {
      await eraseChannel(db, channel, (standInId) => detachDeliveries(db, channel.id, standInId));
    }
  });
}

async function inEachWorkspace(
  outer: Services,
  grant: Grant,
  work: (services: Services, granted: Channel[]) => Promise<void>,
): Promise<void> {
  for (const workspaceId of await workspacesOfGrant(outer.db, grant)) {
    await inTransaction(outer, async (services) => {
      const { all } = await lockChannels(services.db, workspaceId, 'change');
      await work(
        services,
        all.filter(({ grantor, sandbox }) => grantor === grant.grantor && sandbox === grant.sandbox),
      );
    });
  }
}
