import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../../features/access/actor.ts';
import { requireScope } from '../../features/access/authorize.ts';
import { limitRate } from '../../features/access/limit-rate.ts';
import { stopShowing } from '../../features/again/stop-showing.ts';
import { isOnNetwork } from '../../features/channels/channels.ts';
import { storeChanges } from '../../features/inbox/store/store-changes.ts';
import { markDeleted } from '../../features/posts/deliveries/live-changes.ts';
import { addToHistory } from '../../features/posts/history.ts';
import { lockDelivery } from '../../features/posts/lock-post.ts';
import { nextVersion } from '../../features/posts/update-posts.ts';
import { accountName, LIVE_CHANGES } from '../../features/publishing/change-live-post.ts';
import { removeFromNetwork } from '../../features/publishing/remove-from-network.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';

/** Deletes a published post from one account, and keeps its record. Asking again changes nothing. */
export async function deletePublished(outer: Services, actor: Actor, id: string) {
  requireScope(actor, 'publish', 'Deleting a published post');
  await limitRate(outer, actor, LIVE_CHANGES);
  const workspaceId = actor.workspace.id;
  const { delivery, channel } = await inTransaction(outer, (services) =>
    lockDelivery(services, workspaceId, id),
  );
  const { postId, network, remoteId } = delivery;
  if (delivery.state !== 'deleted') await removeFromNetwork(outer, delivery, channel);

  const cancelled = await withWorkspaceLock(outer, workspaceId, async (services) => {
    if (!(await markDeleted(services, delivery.id))) return 0;
    await nextVersion(services.db, [postId]);
    await addToHistory(services, actor, postId, 'deleted', { note: accountName(channel) });
    // Its comments went with it.
    if (remoteId && isOnNetwork(channel))
      await storeChanges(services, channel, [
        { type: 'listed', postId: remoteId, remoteIds: [], at: services.clock() },
      ]);
    return stopShowing(services, actor, delivery);
  });
  const repeats = cancelled > 0 ? ` That also cancelled ${countOf(cancelled, 'waiting repeat')} there.` : '';
  return { postId, message: `It is deleted from ${NETWORK_NAMES[network].short}.${repeats}` };
}
