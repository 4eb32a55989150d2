import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { recordApprovalAsked } from './approval-events.ts';
import { beginPostChange } from './approval-state.ts';
import { loadAttachments } from './attachments.ts';
import { checkContents } from './content.ts';
import { storeThread } from './deliveries/content.ts';
import { markPublishedByPerson } from './deliveries/published.ts';
import { scheduleDelivery } from './deliveries/schedule.ts';
import { loadFacts } from './facts/load-facts.ts';
import { newPostReader } from './facts/record-post.ts';
import { updateStaleHolds } from './facts/update-stale-holds.ts';
import { hasUnsentParts, lockDelivery } from './lock-post.ts';
import { deliveries, posts } from './tables.ts';

/** Replaces the parts of a thread that are not live, and sends them. With none left, it ends where it stopped. Gives the post's id. */
export function mendThread(
  outer: Services,
  actor: Actor,
  id: string,
  { version, thread }: Received<'POST /api/deliveries/:id/thread', 'body'>,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db, config, clock } = services;
    const { workspace } = actor;
    const locked = await lockDelivery(services, workspace.id, id, version);
    const { post, delivery, channel } = locked;
    if (!hasUnsentParts(delivery))
      throw conflict('nothing_to_mend', 'This is not a thread that has stopped.');
    const earlier = delivery.options.thread ?? [];
    const live = earlier.slice(0, delivery.parts.length - 1);
    if (live.some((part, index) => part !== thread[index]))
      throw conflict(
        'already_sent',
        `The first ${delivery.parts.length} parts are live, and cannot be changed.`,
      );

    const options = { ...delivery.options, thread };
    const { media } = (await loadAttachments(db, [post.id])).ofDelivery(delivery);
    const content = { network: delivery.network, text: delivery.ownText ?? post.text, media, options };
    checkContents(config, [content]);
    const isNewContent = thread.some((part, index) => part !== earlier[index]);
    const conditions = await beginPostChange(services, actor, locked, { kind: 'edited', isNewContent });

    const now = clock();
    const facts = await loadFacts(db, workspace.id);
    const statedIn = await newPostReader(
      services,
      workspace,
      facts,
      { contents: [content], scheduledAt: now },
      delivery.stated ?? undefined,
    );
    await storeThread(db, id, { options, partCount: thread.length + 1, stated: statedIn(content) });
    const decision = 'Mend the rest.';
    if (thread.length === live.length) await markPublishedByPerson(services, delivery, now, decision);
    else await scheduleDelivery(services, conditions, delivery, { channel, at: now, decision });
    await db
      .update(posts)
      .set({ scheduledAt: now, version: version + 1 })
      .where(eq(posts.id, post.id));
    await updateStaleHolds(services, workspace, eq(deliveries.id, id), facts);
    await recordApprovalAsked(services, actor, [post.id]);
    return post.id;
  });
}
