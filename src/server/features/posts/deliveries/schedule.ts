import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Hold } from '../../../../domain/posts/delivery.ts';
import { insertMany } from '../../../infra/db/insert-many.ts';
import type { Channel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { decideHolds, lateBefore, type HoldConditions } from '../decide-holds.ts';
import { deliveries, type Delivery } from '../tables.ts';
import { logged } from './attempts-log.ts';
import { eventsOf, updateDeliveries, writeDeliveries } from './write.ts';

type NewDelivery = typeof deliveries.$inferInsert & { id: string };

export async function addDeliveries({ db, clock }: Services, rows: NewDelivery[]): Promise<void> {
  await insertMany(db, deliveries, rows);
  const ids = sql.param(rows.map(({ id }) => id));
  await db.execute(eventsOf(clock(), 'person', sql`deliveries where id = any(${ids}::uuid[])`));
}

/** After an edit, puts these rows in the place of the deliveries with `oldIds`. */
export async function replaceDeliveries(
  services: Services,
  oldIds: string[],
  rows: NewDelivery[],
): Promise<void> {
  const { db } = services;
  const dropped = oldIds.filter((id) => !rows.some((row) => row.id === id));
  await db.delete(deliveries).where(inArray(deliveries.id, dropped));
  for (const row of rows) {
    const upsert = db.insert(deliveries).values(row).onConflictDoUpdate({ target: deliveries.id, set: row });
    await writeDeliveries(services, 'person', upsert.getSQL());
  }
}

/** Gives it a new time and a fresh set of attempts. A `decision` is a person's, for the attempts log. */
export async function scheduleDelivery(
  services: Services,
  conditions: HoldConditions,
  { id, holds }: Delivery,
  { channel, at, decision }: { channel: Channel; at: Date; decision?: string },
): Promise<void> {
  await updateDeliveries(services, 'person', eq(deliveries.id, id), {
    ...scheduled(conditions, channel, at, holds),
    attempts: 0,
    lookups: 0,
    ...(decision && { log: logged(services.clock(), 'decided', decision) }),
  });
}

/** Changes only the time, and the holds that follow from it: a draft stays a draft. */
export async function moveDelivery(
  services: Services,
  conditions: HoldConditions,
  { id, state, channelId, holds }: Delivery,
  scheduledAt: Date,
): Promise<void> {
  const channel = state === 'scheduled' && conditions.all.find((one) => one.id === channelId);
  const change = channel ? scheduled(conditions, channel, scheduledAt, holds) : { scheduledAt };
  await updateDeliveries(services, 'person', eq(deliveries.id, id), change);
}

/** Moves those that are drafted or scheduled, and cannot be on their way, to a time that SQL works out. */
export function shiftDeliveries(services: Services, which: SQL, time: SQL) {
  const isFresh = sql`${time} >= ${lateBefore(services).toISOString()}::timestamptz`;
  const holds = sql`case when ${isFresh} then array_remove(${deliveries.holds}, 'late') else ${deliveries.holds} end`;
  const movable = and(which, inArray(deliveries.state, ['draft', 'scheduled']), isNull(deliveries.intentAt));
  return updateDeliveries(services, 'person', movable, {
    scheduledAt: time,
    holds,
    dueAt: sql`case when ${deliveries.state} = 'scheduled' and ${holds} = '{}' then ${time} end`,
  });
}

/** The columns of a delivery that is to go out at this time. */
export function scheduled(
  conditions: HoldConditions,
  channel: Channel,
  scheduledAt: Date,
  earlier: readonly Hold[] = [],
) {
  const holds = decideHolds(conditions, channel, scheduledAt, earlier);
  return {
    ...onChannel(channel),
    state: 'scheduled' as const,
    holds,
    scheduledAt,
    dueAt: holds.length > 0 ? null : scheduledAt,
    problem: null,
  };
}

export function drafted(channel: Channel | undefined, scheduledAt: Date, missing: string | null) {
  return { ...onChannel(channel), state: 'draft' as const, scheduledAt, dueAt: null, problem: missing };
}

function onChannel(channel: Channel | undefined) {
  return { channelId: channel?.id ?? null, sandbox: channel?.sandbox ?? false };
}
