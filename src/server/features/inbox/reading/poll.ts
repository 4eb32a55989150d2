import { and, eq, lte, sql } from 'drizzle-orm';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { planHasInbox } from '../in-plan.ts';
import { inboxReadings } from '../tables.ts';
import { readInbox } from './read-inbox.ts';
import { addMissingReadings, isReadable } from './readings.ts';

const CHANNELS_PER_ROUND = 1000;
// So that an agency with many accounts cannot fill the queue.
const PER_WORKSPACE = 10;
const PLAN_CHECK_WAIT = 10 * MINUTE;

export async function queueDueReadings(services: Services): Promise<void> {
  const { db, clock, queue } = services;
  await addMissingReadings(services);
  const { channelId, workspaceId, dueAt } = inboxReadings;
  const due = db
    .select({
      id: channelId,
      dueAt,
      turn: sql<number>`row_number() over (partition by ${workspaceId} order by ${dueAt})`.as('turn'),
    })
    .from(inboxReadings)
    .innerJoin(channels, eq(channels.id, channelId))
    .where(and(lte(dueAt, clock()), isReadable))
    .as('due');
  const chosen = await db
    .select({ id: due.id })
    .from(due)
    .where(lte(due.turn, PER_WORKSPACE))
    .orderBy(sql`${due.turn}`, due.dueAt)
    .limit(CHANNELS_PER_ROUND);
  await queue.add(db, 'read-inbox', idsOf(chosen));
}

export async function readIfDue(services: Services, channelId: string): Promise<void> {
  const { db, clock } = services;
  const thisOne = eq(inboxReadings.channelId, channelId);
  const [due] = await db
    .select()
    .from(inboxReadings)
    .where(and(thisOne, lte(inboxReadings.dueAt, clock())));
  if (!due) return;
  if (await planHasInbox(services, due.workspaceId)) await readInbox(services, channelId);
  else
    await db
      .update(inboxReadings)
      .set({ dueAt: after(clock(), PLAN_CHECK_WAIT) })
      .where(thisOne);
}
