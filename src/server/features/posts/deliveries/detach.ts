import { and, eq, inArray } from 'drizzle-orm';
import { UNSENT_STATES } from '../../../../domain/posts/delivery.ts';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries } from '../tables.ts';

/** Keeps a channel's posts, without anything that its network told us. Unsent ones wait for another account. */
export async function detachDeliveries(db: Db, channelId: string, standInId: string): Promise<void> {
  const onChannel = eq(deliveries.channelId, channelId);
  const forgotten = { remoteId: null, url: null, progress: {}, parts: [], problem: null, log: [] };
  // The holds stay in the row, so that a paused campaign's post is still held once it is scheduled again.
  await db
    .update(deliveries)
    .set({ state: 'draft', dueAt: null })
    .where(and(onChannel, eq(deliveries.state, 'scheduled')));
  await db
    .update(deliveries)
    .set({ ...forgotten, channelId: null })
    .where(and(onChannel, inArray(deliveries.state, UNSENT_STATES)));
  await db
    .update(deliveries)
    .set({ ...forgotten, channelId: standInId })
    .where(onChannel);
}
