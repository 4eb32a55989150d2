import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { events } from './tables.ts';

const EVENT_LIFE = 7 * DAY;

/** An event that a reader has yet to read is kept, however old it is. */
export async function pruneEvents(db: Db, now: Date): Promise<void> {
  await pruneRows(db, events, and(isNull(events.dueAt), lt(events.createdAt, after(now, -EVENT_LIFE))));
}

/** Call it after the workspace's other rows are deleted, when no worker can add another event. */
export async function eraseWorkspaceEvents(db: Db, workspaceId: string): Promise<void> {
  await db.delete(events).where(eq(events.workspaceId, workspaceId));
}

/** A channel's events can quote its network. */
export async function eraseChannelEvents(db: Db, workspaceId: string, channelId: string): Promise<void> {
  await db
    .delete(events)
    .where(and(eq(events.workspaceId, workspaceId), sql`${events.data} ->> 'channelId' = ${channelId}`));
}
