import { and, eq, inArray } from 'drizzle-orm';
import { UNSENT_STATES } from '../../../../domain/posts/delivery.ts';
import type { Services } from '../../services.ts';
import { deliveries } from '../tables.ts';
import { updateDeliveries } from './write.ts';

/** Keeps a channel's posts, without anything that its network told us. Unsent ones wait for another account. */
export async function detachDeliveries(
  services: Services,
  channelId: string,
  standInId: string,
): Promise<void> {
  const { db } = services;
  const onChannel = eq(deliveries.channelId, channelId);
  const forgotten = { remoteId: null, url: null, progress: {}, parts: [], problem: null, log: [] };
  // The holds stay in the row, so that a paused campaign's post is still held once it is scheduled again.
  await updateDeliveries(services, 'channel-erased', and(onChannel, eq(deliveries.state, 'scheduled')), {
    state: 'draft',
    dueAt: null,
  });
  await db
    .update(deliveries)
    .set({ ...forgotten, channelId: null })
    .where(and(onChannel, inArray(deliveries.state, UNSENT_STATES)));
  await db
    .update(deliveries)
    .set({ ...forgotten, channelId: standInId })
    .where(onChannel);
}
