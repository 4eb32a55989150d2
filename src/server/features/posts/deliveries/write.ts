import { sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { DeliveryCause } from '../../events/event-types.ts';
import { insertEvents } from '../../events/record-event.ts';
import type { Services } from '../../services.ts';
import { deliveries } from '../tables.ts';

export type DbAndClock = Pick<Services, 'db' | 'clock'>;
export type DeliveryChange = PgUpdateSetSource<typeof deliveries>;

/** Updates these deliveries and records their events, in one statement. Gives the rows that it touched. */
export function updateDeliveries(
  services: DbAndClock,
  cause: DeliveryCause,
  which: SQL | undefined,
  change: DeliveryChange,
) {
  return writeDeliveries(services, cause, services.db.update(deliveries).set(change).where(which).getSQL());
}

/** The same for any insert or update of the table that has no `returning` of its own. */
export async function writeDeliveries({ db, clock }: DbAndClock, cause: DeliveryCause, statement: SQL) {
  const { rows } = await db.execute<{ id: string; postId: string }>(sql`
    with written as (${statement} returning deliveries.*), recorded as (${eventsOfWritten(clock(), cause)})
    select id, post_id as "postId" from written`);
  return rows;
}

/**
 * Records an event for each row of the statement's `written` whose state changed, or whose holds did while it is
 * scheduled. The subquery gives the old row, because a statement does not see its own writes.
 */
export function eventsOfWritten(now: Date, cause: DeliveryCause): SQL {
  const stateAndHolds = sql`state || case when state = 'scheduled' then holds::text else '' end`;
  const before = sql`(select ${stateAndHolds} from deliveries where deliveries.id = written.id)`;
  return eventsOf(now, cause, sql`written where ${stateAndHolds} is distinct from ${before}`);
}

/** Records a `DeliveryEvent` for each of these rows as it is now. */
export function eventsOf(now: Date, cause: DeliveryCause, rows: SQL): SQL {
  return insertEvents(
    now,
    sql`select workspace_id,
      'delivery.' || case when state = 'scheduled' and holds <> '{}' then 'held' else state end,
      jsonb_build_object('deliveryId', id, 'postId', post_id, 'channelId', channel_id,
        'holds', holds, 'problem', problem, 'cause', ${cause}::text)
    from ${rows}`,
  );
}
