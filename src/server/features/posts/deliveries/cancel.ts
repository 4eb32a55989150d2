import { and, ne, type SQL } from 'drizzle-orm';
import type { Actor } from '../../access/actor.ts';
import type { Services } from '../../services.ts';
import { addToHistories } from '../history.ts';
import { deliveries } from '../tables.ts';
import { nextVersion } from '../update-posts.ts';
import { updateDeliveries } from './write.ts';

/** Gives how many posts it touched. The holds stay in the row, so that cancelling and scheduling again is no way round them. */
export async function cancelDeliveries(
  services: Services,
  actor: Actor,
  which: SQL | undefined,
): Promise<number> {
  const cancelled = await updateDeliveries(
    services,
    'person',
    and(which, ne(deliveries.state, 'cancelled')),
    { state: 'cancelled', dueAt: null, problem: null },
  );
  const postIds = [...new Set(cancelled.map(({ postId }) => postId))];
  // An edit that began before this must not bring the post back unawares.
  await nextVersion(services.db, postIds);
  await addToHistories(services, actor, postIds, 'cancelled');
  return postIds.length;
}
