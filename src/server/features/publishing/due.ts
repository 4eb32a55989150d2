import { lte } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { queueDeliveries } from '../posts/queue-deliveries.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';

const SWEEP_SIZE = 1000;

/** Deliveries whose time has come, or whose worker's lease has run out; the longest waiting first. */
export function dueDeliveries(db: Db, now: Date): Promise<{ id: string; dueAt: Date | null }[]> {
  return db
    .select({ id: deliveries.id, dueAt: deliveries.dueAt })
    .from(deliveries)
    .where(lte(deliveries.dueAt, now))
    .orderBy(deliveries.dueAt)
    .limit(SWEEP_SIZE);
}

/** Queues whatever is due and has no job waiting, so that a lost job never loses a post. */
export async function sweepDue(services: Services): Promise<void> {
  await queueDeliveries(services, await dueDeliveries(services.db, services.clock()));
}
