import { and, eq, inArray, lte, notInArray, sql } from 'drizzle-orm';
import PQueue from 'p-queue';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import type { WorkspaceEvent } from './event-types.ts';
import { events } from './tables.ts';

const BATCH = 500;
const WORKSPACES_AT_ONCE = 4;
const RETRY_WAIT = MINUTE;

export type StoredEvent = WorkspaceEvent & { id: number; createdAt: Date };

export interface EventReader {
  /** Stored with the events that it has read. */
  name: string;
  types: WorkspaceEvent['type'][];
  /** Runs in the transaction that marks the events as read, with the workspace locked. Slow work must be queued. */
  read: (services: Services, workspaceId: string, events: StoredEvent[]) => Promise<void>;
}

/**
 * Hands every due event to each of its readers exactly once, from any number of processes. Each row is marked as
 * read, because a cursor over ids would skip an event that commits after one with a higher id.
 */
export async function readEvents(services: Services, readers: EventReader[]): Promise<void> {
  const { db, clock } = services;
  // This runs several times a second, so an idle round is one small query.
  const anyDue = await db.execute(sql`select from events where due_at <= ${clock()} limit 1`);
  if (anyDue.rowCount === 0) return;

  const isDue = lte(events.dueAt, clock());
  const types = readers.flatMap((reader) => reader.types);
  const unwanted = db
    .select({ id: events.id })
    .from(events)
    .where(and(isDue, notInArray(events.type, types)))
    .for('no key update', { skipLocked: true });
  await db
    .update(events)
    .set({ dueAt: null })
    .where(sql`${events.id} = any(array(${unwanted}))`);

  const waiting = await db
    .selectDistinct({ workspaceId: events.workspaceId })
    .from(events)
    .where(and(isDue, inArray(events.type, types)));
  await new PQueue({ concurrency: WORKSPACES_AT_ONCE }).addAll(
    waiting.map(
      ({ workspaceId }) =>
        () =>
          readBatch(services, readers, workspaceId),
    ),
  );
}

function readBatch(outer: Services, readers: EventReader[], workspaceId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    await lockWorkspace(db, workspaceId);
    const types = readers.flatMap((reader) => reader.types);
    const batch = await db
      .select()
      .from(events)
      .where(
        and(eq(events.workspaceId, workspaceId), lte(events.dueAt, clock()), inArray(events.type, types)),
      )
      .orderBy(events.id)
      .limit(BATCH);

    const failed = new Set<number>();
    for (const reader of readers) {
      const unread = batch.filter(
        ({ type, readBy }) => reader.types.includes(type) && !readBy.includes(reader.name),
      );
      const refused = await offer(services, reader, workspaceId, unread as StoredEvent[]);
      for (const { id, readBy } of unread)
        if (refused.includes(id)) failed.add(id);
        else readBy.push(reader.name);
    }

    const finished = batch.map(({ id }) => id).filter((id) => !failed.has(id));
    await db.update(events).set({ dueAt: null, readBy: [] }).where(inArray(events.id, finished));
    for (const { id, readBy } of batch.filter((event) => failed.has(event.id)))
      await db
        .update(events)
        .set({ dueAt: after(clock(), RETRY_WAIT), readBy })
        .where(eq(events.id, id));
  });
}

/** Gives the ids on which the reader failed. A failed batch is offered one by one, so a bad event holds up no other. */
async function offer(
  services: Services,
  reader: EventReader,
  workspaceId: string,
  batch: StoredEvent[],
): Promise<number[]> {
  if (batch.length === 0) return [];
  try {
    await inTransaction(services, (savepoint) => reader.read(savepoint, workspaceId, batch));
    return [];
  } catch (error) {
    if (batch.length === 1) {
      services.log.error(
        { err: error, reader: reader.name },
        'An event could not be read, and will be tried again',
      );
      return batch.map(({ id }) => id);
    }
    const refused = [];
    for (const event of batch) refused.push(...(await offer(services, reader, workspaceId, [event])));
    return refused;
  }
}
