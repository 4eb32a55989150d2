import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Actor } from '../access/actor.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, type Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { withdrawShowings } from './set-repeat.ts';
import { repeats, showings, UNASKED_CAUSES } from './tables.ts';

/**
 * For a post whose words were changed on an account. Cancels the repeats of it that wait for that account, and has
 * its rule make them again. Gives how many were cancelled.
 */
export function showAfresh(outer: Services, actor: Actor, { postId, channelId }: Delivery): Promise<number> {
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, clock, queue } = services;
    const waitsThere = hasDelivery(
      channelId ? eq(deliveries.channelId, channelId) : undefined,
      inArray(deliveries.state, ['draft', 'scheduled']),
    );
    const which = and(eq(showings.sourceId, postId), inArray(showings.cause, UNASKED_CAUSES), waitsThere);
    const withdrawn = await withdrawShowings(services, actor, which);
    if (withdrawn === 0) return 0;
    await db
      .update(repeats)
      .set({ dueAt: clock() })
      .where(and(eq(repeats.postId, postId), isNotNull(repeats.dueAt)));
    await queue.add(db, 'make-showings', [workspaceId]);
    return withdrawn;
  });
}
