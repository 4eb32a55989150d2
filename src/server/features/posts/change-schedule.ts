import { inArray } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { isUnsent, type DeliveryState } from '../../../domain/posts/delivery.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { recordApprovalAsked } from './approval-events.ts';
import { beginPostChange } from './approval-state.ts';
import { loadAttachments, LOST_MEDIA } from './attachments.ts';
import { checkContents } from './content.ts';
import { cancelDeliveries } from './deliveries/cancel.ts';
import { scheduleDelivery } from './deliveries/schedule.ts';
import { checkNewTime } from './facts/record-post.ts';
import { alreadySent, lockPost } from './lock-post.ts';
import { requireMayChangePost } from './may-change-post.ts';
import { deliveries } from './tables.ts';
import { setPostTime } from './update-posts.ts';

const CHOICES = {
  unsent: () => true,
  uncancelled: (state: DeliveryState) => state !== 'cancelled',
  drafts: (state: DeliveryState) => state === 'draft',
  failed: (state: DeliveryState) => state === 'failed',
};

/**
 * Gives a post's unsent deliveries a new time: a reschedule, "post now" and a retry alike. Live parts
 * and open intents are kept, so the worker resumes or looks, and never starts again.
 */
export function schedulePost(
  outer: Services,
  actor: Actor,
  postId: string,
  scheduledAt: Date,
  which: keyof typeof CHOICES = 'unsent',
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, config } = services;
    const locked = await lockPost(services, actor.workspace.id, postId);
    const { post, all } = locked;
    const conditions = await beginPostChange(services, actor, locked, { kind: 'scheduled' });
    const unsent = all.filter(isUnsent);
    if (unsent.length === 0) throw alreadySent();
    const chosen = unsent.filter(({ state }) => CHOICES[which](state));
    if (chosen.length === 0)
      throw which === 'failed'
        ? conflict('nothing_failed', 'Nothing of this post has failed.')
        : conflict('cancelled', 'A cancelled post is left as it is. Open it to schedule it again.');
    const taken = new Set(all.map(({ channelId }) => channelId));
    const attachments = await loadAttachments(db, [postId]);

    for (const delivery of chosen) {
      const { network, channelId, ownText, options } = delivery;
      const { media, hasLostMedia } = attachments.ofDelivery(delivery);
      if (hasLostMedia) throw conflict('media_deleted', LOST_MEDIA);
      const channel = channelId
        ? conditions.all.find((one) => one.id === channelId)
        : conditions.connected.find((one) => one.network === network && !taken.has(one.id));
      if (!channel)
        throw conflict(
          'not_connected',
          conditions.connected.some((one) => one.network === network)
            ? `This post was for more ${NETWORK_NAMES[network].card} accounts than are connected. Edit it to choose its accounts.`
            : `Connect ${NETWORK_NAMES[network].card} first, then schedule this post.`,
        );
      taken.add(channel.id);
      const missing = checkContents(config, [{ network, text: ownText ?? post.text, media, options }]);
      if (missing) throw conflict('incomplete', missing);
      await scheduleDelivery(services, conditions, delivery, { channel, at: scheduledAt });
    }
    await setPostTime(db, postId, scheduledAt);
    await checkNewTime(services, actor.workspace, locked);
    await recordApprovalAsked(services, actor, [postId]);
  });
}

/** Schedules a draft at the time that it has. One whose time has passed is refused, and not sent at once. */
export function scheduleDraft(
  outer: Services,
  actor: Actor,
  postId: string,
  version?: number,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockPost(services, actor.workspace.id, postId);
    if (version !== undefined && version !== post.version)
      throw conflict('edited_elsewhere', 'This draft was changed after you saw it. Look at it again.');
    const time = all.find(({ state }) => state === 'draft')?.scheduledAt;
    if (!time) throw conflict('not_draft', 'This post is not a draft.');
    if (time <= services.clock())
      throw conflict('past_time', "This draft's time has passed. Give it a new one.");
    await schedulePost(services, actor, postId, time, 'drafts');
  });
}

export function cancelPost(outer: Services, actor: Actor, postId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockPost(services, actor.workspace.id, postId);
    requireMayChangePost(actor, { post, all });
    const ids = all.filter(isUnsent).map(({ id }) => id);
    if (ids.length === 0) throw alreadySent();
    await cancelDeliveries(services, actor, inArray(deliveries.id, ids));
  });
}
