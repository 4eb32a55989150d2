import { and, arrayContains, count, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { Hold } from '../../../domain/delivery.ts';
import { after, HOUR } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { queueDeliveries } from './queue-deliveries.ts';
import { deliveries } from './tables.ts';

const isScheduled = eq(deliveries.state, 'scheduled');

export const onChannels = (channelIds: string[]) => inArray(deliveries.channelId, channelIds);

/** A post that was due before this moment is too stale to send without its owner's word. */
export function staleBefore({ config, clock }: Services): Date {
  return after(clock(), -config.LATE_HOLD_HOURS * HOUR);
}

export async function addHold(db: Db, which: SQL, hold: Hold): Promise<void> {
  await db
    .update(deliveries)
    .set({ holds: sql`array_append(${deliveries.holds}, ${hold})`, dueAt: null })
    .where(and(which, isScheduled, not(arrayContains(deliveries.holds, [hold]))));
}

/** Lifts one reason and leaves the others. What has meanwhile grown stale stays held, as late. */
export async function liftHold(services: Services, which: SQL, hold: Hold): Promise<void> {
  const held = and(which, isScheduled, arrayContains(deliveries.holds, [hold]));
  const remaining = sql`array_remove(${deliveries.holds}, ${hold})`;
  await addHold(services.db, sql`${held} and ${deliveries.scheduledAt} < ${staleBefore(services)}`, 'late');
  const lifted = await services.db
    .update(deliveries)
    .set({
      holds: remaining,
      dueAt: sql`case when ${remaining} = '{}' then ${deliveries.scheduledAt} end`,
      problem: null,
    })
    .where(held)
    .returning({ id: deliveries.id, dueAt: deliveries.dueAt });
  await queueDeliveries(services, lifted);
}

export async function countWaitingByChannel(
  db: Db,
  workspaceId: string,
): Promise<Map<string | null, number>> {
  const rows = await db
    .select({ channelId: deliveries.channelId, waiting: count() })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, workspaceId), isScheduled))
    .groupBy(deliveries.channelId);
  return new Map(rows.map(({ channelId, waiting }) => [channelId, waiting]));
}
