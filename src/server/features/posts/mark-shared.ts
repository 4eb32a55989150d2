import { isNetwork } from '../../../domain/networks/network.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { conflict } from '../../infra/errors.ts';
import { inTransaction, type Services } from '../services.ts';
import { confirmShared } from './deliveries/confirm.ts';
import { lockPost } from './lock-post.ts';

/** Records whether a person shared a Status that they were reminded of. Saying it twice changes nothing. */
export function markShared(outer: Services, workspaceId: string, postId: string, isShared: boolean) {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockPost(services, workspaceId, postId);
    const delivery = all.find(({ network }) => !isNetwork(network));
    if (!delivery) throw conflict('not_for_status', 'This post is not for WhatsApp Status.');
    if (delivery.state !== 'reminded' && delivery.state !== 'shared')
      throw conflict('not_reminded', 'This post is not ready to share. See it in the Scheduler.');
    if (isShared && isUnapproved(post.approval))
      throw conflict('unapproved', 'This post is waiting for approval, so it is not ready to share.');

    if (isShared !== (delivery.state === 'shared')) await confirmShared(services, delivery.id, isShared);
  });
}
