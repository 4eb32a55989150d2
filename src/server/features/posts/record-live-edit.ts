import { eq } from 'drizzle-orm';
import type { Actor } from '../access/actor.ts';
import { recordEvent } from '../events/record-event.ts';
import { inTransaction, type Services } from '../services.ts';
import type { Content } from './content.ts';
import { storeLiveEdit } from './deliveries/live-changes.ts';
import { calendarOf, loadFacts } from './facts/load-facts.ts';
import { copiesOfLocked, statedBy } from './facts/record-post.ts';
import { addToHistory } from './history.ts';
import { lockPost } from './lock-post.ts';
import { posts, type Delivery } from './tables.ts';

/** Stores the words that one account now shows, and leaves what the others show or will send. */
export function recordLiveEdit(
  outer: Services,
  actor: Actor,
  { id, postId, channelId }: Delivery,
  { text, options }: Omit<Content, 'media'>,
  account: string,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const { workspace } = actor;
    const { post, all } = await copiesOfLocked(services, await lockPost(services, workspace.id, postId));
    const edited = all.find(({ delivery }) => delivery.id === id);
    if (!edited) return;
    const { delivery, copy } = edited;

    // A repeat brings these facts up to date, so they must be those of the new words.
    const when = calendarOf(clock(), workspace.timeZone)(delivery.scheduledAt);
    const sources = { ...copy.stated, products: copy.stated?.products ?? [] };
    const stated = statedBy({ ...copy, text, options }, sources, await loadFacts(db, workspace.id), when);
    // Lists show the post's own text, so that follows the edit once no other account uses it.
    const isLastUser =
      (delivery.ownText === null || all.length === 1) &&
      all.every((other) => other === edited || other.delivery.ownText !== null);
    const shared = isLastUser ? text : post.text;

    await storeLiveEdit(services, id, { ownText: text === shared ? null : text, options, stated });
    await db
      .update(posts)
      .set({ text: shared, version: post.version + 1 })
      .where(eq(posts.id, postId));
    const titleLine = copy.options.title === options.title ? '' : `${copy.options.title}\n`;
    const note = `${account}. It said before:\n${titleLine}${copy.text}`;
    await addToHistory(services, actor, postId, 'edited-live', { note });
    await recordEvent(services, workspace.id, {
      type: 'post.edited_live',
      data: { deliveryId: id, postId, channelId },
    });
  });
}
