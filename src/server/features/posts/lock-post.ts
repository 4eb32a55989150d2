import { and, eq, inArray } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { isUnsent } from '../../../domain/posts/delivery.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { lockHoldConditions } from './decide-holds.ts';
import { deliveries, posts, type Delivery } from './tables.ts';

export type LockedPost = Awaited<ReturnType<typeof lockPosts>>[number];

export const alreadySent = () =>
  conflict('already_sent', 'This post has been sent, or is being sent right now.');

export const editedElsewhere = () =>
  conflict(
    'edited_elsewhere',
    'This post was edited elsewhere after you opened it. Look at that change before you save again.',
  );

/** Whether none of the delivery can be on the network, so that other content cannot double it. */
export function isEditable(delivery: Delivery): boolean {
  return isUnsent(delivery) && delivery.intentAt === null && delivery.parts.length === 0;
}

/** Whether it is a thread that stopped between two parts, so that the rest cannot be on the network. */
export function hasUnsentParts(delivery: Delivery): boolean {
  return isUnsent(delivery) && delivery.intentAt === null && delivery.parts.length > 0;
}

/**
 * Locks the workspace against other changes, and the post's deliveries against the worker:
 * whichever comes second sees what the first did.
 */
export async function lockPost(services: Services, workspaceId: string, postId: string) {
  return onlyRow(await lockPosts(services, workspaceId, [postId]));
}

/** The same for a change of one delivery, which is refused if it began from another version of its post. */
export async function lockDelivery(services: Services, workspaceId: string, id: string, version?: number) {
  const [found] = await services.db
    .select({ id: deliveries.id, postId: deliveries.postId })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, workspaceId), eq(deliveries.id, id)));
  const locked = found && (await lockPost(services, workspaceId, found.postId));
  const delivery = locked?.all.find((one) => one.id === found?.id);
  const channel = locked?.conditions.all.find((one) => one.id === delivery?.channelId);
  if (!locked || !delivery || !channel) throw notFound('That delivery');
  if (version !== undefined && locked.post.version !== version) throw editedElsewhere();
  return { ...locked, delivery, channel };
}

/** As `lockPost`, in the same few statements however many posts there are. */
export async function lockPosts(services: Services, workspaceId: string, ids: string[]) {
  const { db } = services;
  const conditions = await lockHoldConditions(services, workspaceId);
  const found = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), inArray(posts.id, ids)));
  const theirs = await db
    .select()
    .from(deliveries)
    .where(inArray(deliveries.postId, idsOf(found)))
    .orderBy(deliveries.id)
    .for('update');
  const byId = new Map(found.map((post) => [post.id, post]));
  const byPost = groupBy(theirs, ({ postId }) => postId);
  return [...new Set(ids.map((id) => id.toLowerCase()))].map((id) => {
    const post = byId.get(id);
    if (!post) throw notFound('That post');
    return { conditions, post, all: byPost.get(id) ?? [] };
  });
}
