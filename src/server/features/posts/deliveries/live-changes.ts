import { and, eq } from 'drizzle-orm';
import type { Outcome } from '../../../../domain/posts/delivery.ts';
import type { Services } from '../../services.ts';
import { deliveries, type Delivery } from '../tables.ts';
import { logged } from './attempts-log.ts';
import { updateDeliveries } from './write.ts';

const whilePublished = (id: string) => and(eq(deliveries.id, id), eq(deliveries.state, 'published'));

/** It keeps its id on the network, by which its comments and figures know it. Says whether this call recorded it. */
export async function markDeleted(services: Services, id: string): Promise<boolean> {
  const written = await updateDeliveries(services, 'person', whilePublished(id), {
    state: 'deleted',
    url: null,
    warning: null,
    parts: [],
    log: logged(services.clock(), 'deleted'),
  });
  return written.length > 0;
}

export async function storeLiveEdit(
  { db, clock }: Services,
  id: string,
  content: Pick<Delivery, 'ownText' | 'options' | 'stated'>,
): Promise<void> {
  await db
    .update(deliveries)
    .set({ ...content, log: logged(clock(), 'edited') })
    .where(eq(deliveries.id, id));
}

export async function logLiveChange({ db, clock }: Services, id: string, outcome: Outcome, detail: string) {
  await db
    .update(deliveries)
    .set({ log: logged(clock(), outcome, detail) })
    .where(whilePublished(id));
}
