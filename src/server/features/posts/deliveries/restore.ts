import { and, eq, lte, or, sql } from 'drizzle-orm';
import { deliveries } from '../tables.ts';
import { logged } from './attempts-log.ts';
import { updateDeliveries, type DbAndClock } from './write.ts';

const IN_DOUBT = 'Chapisha was restored from a backup, and this post may have gone out after that was made.';

/** Leaves whatever may have gone out since the backup to a person. Gives how many are now unconfirmed. */
export async function doubtRestored(services: DbAndClock): Promise<number> {
  const now = services.clock();
  const mayHaveGone = or(
    eq(deliveries.state, 'sending'),
    and(eq(deliveries.state, 'scheduled'), lte(deliveries.dueAt, now)),
  );
  // A Status has no network to look on: it waits to be shared, and sends no second reminder.
  await updateDeliveries(services, 'restore', and(mayHaveGone, eq(deliveries.network, 'whatsapp')), {
    state: 'reminded',
    dueAt: null,
    leaseId: null,
    log: logged(now, 'reminded', IN_DOUBT),
  });
  const doubted = await updateDeliveries(services, 'restore', mayHaveGone, {
    state: 'unconfirmed',
    dueAt: null,
    leaseId: null,
    intentAt: sql`coalesce(${deliveries.intentAt}, ${deliveries.scheduledAt})`,
    problem: IN_DOUBT,
    log: logged(now, 'unconfirmed', IN_DOUBT),
  });
  return doubted.length;
}
