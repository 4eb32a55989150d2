import { and, eq, lt } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { notices } from './tables.ts';

const NOTICE_LIFE = 90 * DAY;

export async function pruneNotices(db: Db, now: Date): Promise<void> {
  await pruneRows(db, notices, lt(notices.createdAt, after(now, -NOTICE_LIFE)));
}

export async function deleteMembersNotices(db: Db, workspaceId: string, userId: string): Promise<void> {
  await db.delete(notices).where(and(eq(notices.workspaceId, workspaceId), eq(notices.userId, userId)));
}
