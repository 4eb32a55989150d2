import { inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries, posts } from '../tables.ts';

/** Gives how many posts it touched. The holds stay in the row, so that cancelling and scheduling again sheds none. */
export async function cancelDeliveries(db: Db, which: SQL | undefined): Promise<number> {
  const cancelled = await db
    .update(deliveries)
    .set({ state: 'cancelled', dueAt: null, problem: null })
    .where(which)
    .returning({ postId: deliveries.postId });
  const ids = [...new Set(cancelled.map(({ postId }) => postId))];
  // An edit that began before this must not bring the post back unawares.
  await db
    .update(posts)
    .set({ version: sql`${posts.version} + 1` })
    .where(inArray(posts.id, ids));
  return ids.length;
}
