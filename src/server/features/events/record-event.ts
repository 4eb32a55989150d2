import { sql, type SQL } from 'drizzle-orm';
import type { Services } from '../services.ts';
import type { WorkspaceEvent } from './event-types.ts';
import { events } from './tables.ts';

/** Call it in the transaction that makes the change. */
export async function recordEvent(
  { db, clock }: Services,
  workspaceId: string,
  event: WorkspaceEvent,
): Promise<void> {
  await db.insert(events).values({ ...event, workspaceId, createdAt: clock(), dueAt: clock() });
}

/** The same as SQL, to be part of the statement that makes the change. `rows` selects a workspace's id, a type and data. */
export const insertEvents = (now: Date, rows: SQL) => sql`
  insert into ${events} (workspace_id, type, data, created_at, due_at)
  select *, ${now}::timestamptz, ${now}::timestamptz from (${rows}) given`;
