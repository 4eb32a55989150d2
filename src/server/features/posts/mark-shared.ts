import { eq } from 'drizzle-orm';
import { isNetwork } from '../../../domain/networks/network.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { conflict } from '../../infra/errors.ts';
import { inTransaction, type Services } from '../services.ts';
import { logged } from './deliveries/attempts-log.ts';
import { lockPost } from './lock-post.ts';
import { deliveries } from './tables.ts';

/** Records a person's word about a post that has reminded them. Saying it twice changes nothing. */
export function markShared(outer: Services, workspaceId: string, postId: string, isShared: boolean) {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockPost(services, workspaceId, postId);
    const delivery = all.find(({ network }) => !isNetwork(network));
    if (!delivery) throw conflict('not_for_status', 'This post is not for WhatsApp Status.');
    if (delivery.state !== 'reminded' && delivery.state !== 'shared')
      throw conflict('not_reminded', 'This post is not ready to share. See it in the Scheduler.');
    if (isShared && isUnapproved(post.approval))
      throw conflict('unapproved', 'This post is waiting for approval, so it is not ready to share.');

    const state = isShared ? 'shared' : 'reminded';
    if (state === delivery.state) return;
    const now = services.clock();
    const log = isShared ? logged(now, 'shared') : logged(now, 'decided', 'It was not shared.');
    await services.db.update(deliveries).set({ state, log }).where(eq(deliveries.id, delivery.id));
  });
}
