import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { lockChannels, markDisconnected } from '../../features/channels/channels.ts';
import { queueRevocations, revokeQueued } from '../../features/channels/revoke-channels.ts';
import { forgetVisitorsOf } from '../../features/inbox/forget-visitors.ts';
import { fitToPlan } from '../../features/plan-limits/fit-to-plan.ts';
import { addHold, onChannels } from '../../features/posts/deliveries/holds.ts';
import { countWaitingByChannel } from '../../features/posts/post-views.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { AppError } from '../../infra/errors.ts';

/** Drops the tokens of a network's channels, or of one, and holds their posts. Returns how many are held. */
export async function disconnectChannels(
  outer: Services,
  workspaceId: string,
  network: Outlet,
  channelId: string | undefined,
): Promise<number> {
  const outcome = await inTransaction(outer, async (services) => {
    const { db } = services;
    const { connected } = await lockChannels(db, workspaceId);
    const chosen = connected.filter(
      (channel) => channel.network === network && (channelId ?? channel.id) === channel.id,
    );
    if (chosen.length === 0)
      throw new AppError(404, 'not_found', `That ${NETWORK_NAMES[network].card} account is not connected.`);

    const ids = chosen.map(({ id }) => id);
    await markDisconnected(db, ids);
    await forgetVisitorsOf(db, ids);
    await addHold(services, onChannels(ids), 'reconnect');
    await fitToPlan(services, workspaceId);
    const waiting = await countWaitingByChannel(db, workspaceId);
    const queued = await queueRevocations(services, chosen);
    return { queued, held: ids.reduce((sum, id) => sum + (waiting.get(id) ?? 0), 0) };
  });
  await revokeQueued(outer, outcome.queued);
  return outcome.held;
}
