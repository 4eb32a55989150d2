import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { lockChannels, markDisconnected, type Channel } from '../../features/channels/channels.ts';
import { eraseChannel, workspacesOfGrant, type Grant } from '../../features/channels/erase-channel.ts';
import { dropRevocations } from '../../features/channels/revoke-channels.ts';
import { eraseChannelEvents } from '../../features/events/delete-events.ts';
import { forgetVisitorsOf } from '../../features/inbox/forget-visitors.ts';
import { fitToPlan } from '../../features/plan-limits/fit-to-plan.ts';
import { detachDeliveries } from '../../features/posts/deliveries/detach.ts';
import { addHold, onChannels } from '../../features/posts/deliveries/holds.ts';
import { notifyOfPosts } from '../../features/posts/notify-of-posts.ts';
import { inTransaction, type Services } from '../../features/services.ts';

/** The person removed our app at the network: their tokens go, and their posts wait for a reconnect. */
export function withdrawGrant(outer: Services, grant: Grant): Promise<void> {
  return inEachWorkspace(outer, grant, async (services, granted) => {
    const ids = granted.map(({ id }) => id);
    await markDisconnected(services.db, ids);
    await forgetVisitorsOf(services.db, ids);
    await addHold(services, onChannels(ids), 'reconnect');
    await tellOfLoss(
      services,
      granted,
      'The person who connected it removed Chapisha there. Its posts are held, and resume when you connect it again.',
    );
  });
}

/** The person asked the network to have us delete what it gave us. What users wrote themselves stays. */
export async function eraseGrant(outer: Services, grant: Grant): Promise<void> {
  await dropRevocations(outer.db, grant.grantor);
  await inEachWorkspace(outer, grant, async (services, granted) => {
    const { db } = services;
    for (const channel of granted) {
      await eraseChannel(db, channel, (standInId) => detachDeliveries(services, channel.id, standInId));
      await eraseChannelEvents(db, channel.workspaceId, channel.id);
    }
    await tellOfLoss(
      services,
      granted,
      'The person who connected it asked for their data to be deleted. Its scheduled posts are now drafts: connect an account, then schedule them again.',
    );
  });
}

// The person at the network may not be the workspace's owner. The notice names no account, since it outlives an erasure.
async function tellOfLoss(services: Services, granted: Channel[], body: string): Promise<void> {
  const lost = granted.filter(({ status }) => status !== 'disconnected');
  for (const { workspaceId, network } of new Map(lost.map((one) => [one.network, one])).values()) {
    const title = `An account on ${NETWORK_NAMES[network].short} was disconnected`;
    await notifyOfPosts(services, workspaceId, { title, body, link: '/manageplatforms' });
  }
}

async function inEachWorkspace(
  outer: Services,
  grant: Grant,
  work: (services: Services, granted: Channel[]) => Promise<void>,
): Promise<void> {
  for (const workspaceId of await workspacesOfGrant(outer.db, grant)) {
    await inTransaction(outer, async (services) => {
      const { all } = await lockChannels(services.db, workspaceId);
      await work(
        services,
        all.filter(({ grantor, sandbox }) => grantor === grant.grantor && sandbox === grant.sandbox),
      );
      await fitToPlan(services, workspaceId);
    });
  }
}
