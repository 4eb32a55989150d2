import { and, eq, inArray } from 'drizzle-orm';
import { UNSENT_STATES } from '../../../domain/delivery.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import { lockChannels } from '../channels/channels.ts';
import { inTransaction, type Services } from '../services.ts';
import { attachmentsOf, hasLostMedia } from './attachments.ts';
import { queueDeliveries } from './queue-deliveries.ts';
import { standing } from './save-post.ts';
import { deliveries, posts } from './tables.ts';

const FRESH_START = { attempts: 0, lookups: 0, intentAt: null, url: null, problem: null };

/** Gives a post's unsent deliveries a new time: a retry, a reschedule and "post now" alike. */
export function schedulePost(
  outer: Services,
  workspaceId: string,
  postId: string,
  scheduledAt: Date,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { all, connected } = await lockChannels(db, workspaceId, 'read');
    const { post, unsent } = await lockUnsent(db, workspaceId, postId);
    if (await hasLostMedia(db, postId))
      throw conflict(
        'media_deleted',
        'A file of this post has been deleted from the gallery, so it cannot go out as it was.',
      );
    const media = (await attachmentsOf(db, [postId])).get(postId) ?? [];

    for (const { id, network, channelId } of unsent) {
      const channel = channelId
        ? all.find((one) => one.id === channelId)
        : connected.find((one) => one.network === network);
      if (!channel)
        throw conflict(
          'not_connected',
          `Connect ${NETWORK_NAMES[network].card} first, then schedule this post.`,
        );
      const problems = checkPost(network, { text: post.text, media });
      if (problems.length > 0) throw badInput('refused_by_network', problems.join(' '));
      const changed = await db
        .update(deliveries)
        .set({ ...FRESH_START, ...standing(channel, scheduledAt) })
        .where(eq(deliveries.id, id))
        .returning();
      await queueDeliveries(services, changed);
    }
    await db.update(posts).set({ scheduledAt }).where(eq(posts.id, postId));
  });
}

export function cancelPost(services: Services, workspaceId: string, postId: string): Promise<void> {
  return services.db.transaction(async (db) => {
    const { unsent } = await lockUnsent(db, workspaceId, postId);
    await db
      .update(deliveries)
      .set({ state: 'cancelled', holds: [], dueAt: null, problem: null })
      .where(
        inArray(
          deliveries.id,
          unsent.map(({ id }) => id),
        ),
      );
  });
}

/** Records what a person saw on the network, and gives the post's id. Only this sends an unknown outcome again. */
export function resolveUnconfirmed(
  outer: Services,
  workspaceId: string,
  id: string,
  isThere: boolean,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const [delivery] = await db
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.workspaceId, workspaceId), eq(deliveries.id, id)))
      .for('update');
    if (!delivery) throw notFound('That delivery');
    if (delivery.state !== 'unconfirmed')
      throw conflict(
        'already_settled',
        `This delivery is ${delivery.state}, so there is nothing to confirm.`,
      );

    const change = isThere
      ? { state: 'published' as const, publishedAt: delivery.intentAt, problem: null }
      : { ...FRESH_START, state: 'scheduled' as const, scheduledAt: clock(), dueAt: clock() };
    await queueDeliveries(
      services,
      await db.update(deliveries).set(change).where(eq(deliveries.id, id)).returning(),
    );
    if (!isThere) await db.update(posts).set({ scheduledAt: clock() }).where(eq(posts.id, delivery.postId));
    return delivery.postId;
  });
}

// The row locks decide a race with the worker: whichever comes second sees the other's state.
async function lockUnsent(db: Db, workspaceId: string, postId: string) {
  const [post] = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.id, postId)));
  if (!post) throw notFound('That post');
  const unsent = await db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.postId, postId), inArray(deliveries.state, UNSENT_STATES)))
    .orderBy(deliveries.id)
    .for('update');
  if (unsent.length === 0)
    throw conflict('already_sent', 'This post has been sent, or is being sent right now.');
  return { post, unsent };
}
