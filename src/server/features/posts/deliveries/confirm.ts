import { eq } from 'drizzle-orm';
import type { Channel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import type { HoldConditions } from '../decide-holds.ts';
import { deliveries, type Delivery } from '../tables.ts';
import { logged } from './attempts-log.ts';
import { markPublishedByPerson } from './published.ts';
import { scheduleDelivery } from './schedule.ts';
import { updateDeliveries } from './write.ts';

/** Applies what a person saw on the network. It is about one part, and a thread goes on from there. */
export async function confirmDelivery(
  services: Services,
  conditions: HoldConditions,
  delivery: Delivery,
  { channel, isThere }: { channel: Channel; isThere: boolean },
): Promise<void> {
  const { db, clock } = services;
  const itself = eq(deliveries.id, delivery.id);
  const parts = isThere ? [...delivery.parts, { remoteId: null }] : delivery.parts;
  const decision = isThere ? 'It is there.' : 'Send again.';
  if (parts.length >= delivery.partCount) {
    await db.update(deliveries).set({ parts }).where(itself);
    await markPublishedByPerson(services, { ...delivery, parts }, delivery.intentAt, decision);
  } else {
    await db
      .update(deliveries)
      .set({ parts, intentAt: null, url: parts[0]?.url ?? null })
      .where(itself);
    await scheduleDelivery(services, conditions, delivery, { channel, at: clock(), decision });
  }
}

/** Records whether a person says that they shared a Status by hand. */
export async function confirmShared(services: Services, id: string, isShared: boolean): Promise<void> {
  const now = services.clock();
  await updateDeliveries(
    services,
    'person',
    eq(deliveries.id, id),
    isShared
      ? { state: 'shared', log: logged(now, 'shared') }
      : { state: 'reminded', log: logged(now, 'decided', 'It was not shared.') },
  );
}
