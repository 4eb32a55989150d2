import { and, arrayContains, count, eq, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import type { Hold } from '../../../../domain/posts/delivery.ts';
import type { Db } from '../../../infra/db/database.ts';
import { inTransaction, type Services } from '../../services.ts';
import { lockWorkspace } from '../../workspaces/lock-workspace.ts';
import { staleBefore } from '../decide-holds.ts';
import { deliveries, pauses } from '../tables.ts';
import { tellOfLatePosts } from '../tell-owner.ts';

const isScheduled = eq(deliveries.state, 'scheduled');

export const onChannels = (channelIds: string[]) => inArray(deliveries.channelId, channelIds);

export async function addHold(db: Db, which: SQL, hold: Hold): Promise<void> {
  await holding(db, which, hold);
}

/** Lifts one reason and leaves the others. What has meanwhile missed its time stays held, as late. */
export async function liftHold(services: Services, which: SQL, hold: Hold): Promise<void> {
  const held = and(which, isScheduled, arrayContains(deliveries.holds, [hold]));
  const remaining = sql`array_remove(${deliveries.holds}, ${hold})`;
  const late = await holding(
    services.db,
    and(held, lt(deliveries.scheduledAt, staleBefore(services))),
    'late',
  ).returning({ workspaceId: deliveries.workspaceId });
  await services.db
    .update(deliveries)
    .set({
      holds: remaining,
      dueAt: sql`case when ${remaining} = '{}' then ${deliveries.scheduledAt} end`,
      problem: sql`case when 'stale' = any(${remaining}) then ${deliveries.problem} end`,
    })
    .where(held);
  for (const workspaceId of new Set(late.map((row) => row.workspaceId)))
    await tellOfLatePosts(services, workspaceId);
}

/** The one switch. A call that is already on its way to a network still finishes. */
export function setPaused(outer: Services, workspaceId: string, paused: boolean): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const inWorkspace = eq(deliveries.workspaceId, workspaceId);
    await lockWorkspace(db, workspaceId);
    if (paused) {
      await db.insert(pauses).values({ workspaceId, since: clock() }).onConflictDoNothing();
      await addHold(db, inWorkspace, 'paused');
    } else {
      await db.delete(pauses).where(eq(pauses.workspaceId, workspaceId));
      await liftHold(services, inWorkspace, 'paused');
    }
  });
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

function holding(db: Db, which: SQL | undefined, hold: Hold) {
  return db
    .update(deliveries)
    .set({ holds: sql`array_append(${deliveries.holds}, ${hold})`, dueAt: null })
    .where(and(which, isScheduled, not(arrayContains(deliveries.holds, [hold]))));
}
