import { and, eq, inArray } from 'drizzle-orm';
import { idsOf } from '../../infra/db/rows.ts';
import type { Actor } from '../access/actor.ts';
import { cancelDeliveries } from '../posts/deliveries/cancel.ts';
import { isEditable, lockPosts } from '../posts/lock-post.ts';
import { deliveries, type Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { IS_OUT_OR_COMING } from './source.ts';
import { repeats, showings, UNASKED_CAUSES } from './tables.ts';

/**
 * For a post that was deleted from an account. Cancels the repeats of it that wait for that account, and ends its
 * rule if no other account has the post. Gives how many were cancelled.
 */
export async function stopShowing(
  services: Services,
  actor: Actor,
  { postId, channelId }: Delivery,
): Promise<number> {
  const { db } = services;
  const left = and(eq(deliveries.postId, postId), inArray(deliveries.state, IS_OUT_OR_COMING));
  if ((await db.$count(deliveries, left)) === 0) await db.delete(repeats).where(eq(repeats.postId, postId));

  const made = await db
    .select({ id: showings.postId })
    .from(showings)
    .where(and(eq(showings.sourceId, postId), inArray(showings.cause, UNASKED_CAUSES)));
  const waiting = (await lockPosts(services, actor.workspace.id, idsOf(made)))
    .flatMap(({ all }) => all)
    .filter((delivery) => delivery.channelId === channelId && isEditable(delivery));
  return cancelDeliveries(services, actor, inArray(deliveries.id, idsOf(waiting)));
}
