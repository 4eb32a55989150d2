import { inArray, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { inTransaction, type Services } from '../services.ts';
import { memberships, workspaces } from './tables.ts';

/**
 * The first lock of every transaction that changes a workspace's rows, held until it ends. Such transactions take
 * turns, so the order of their other locks cannot matter, not even of those that foreign keys take.
 */
export async function lockWorkspace(db: Db, id: string): Promise<void> {
  await lockWorkspaces(db, [id]);
}

/** Runs the work in one transaction that first locks the workspace. */
export function withWorkspaceLock<Result>(
  outer: Services,
  id: string,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (services) => {
    await lockWorkspace(services.db, id);
    return work(services);
  });
}

/** Locks every workspace that these users are in, as changing a plan or deleting an account must. */
export async function lockWorkspacesOf(db: Db, ...userIds: string[]): Promise<void> {
  const { workspaceId, userId } = memberships;
  await lockWorkspaces(db, db.select({ workspaceId }).from(memberships).where(inArray(userId, userIds)));
}

/**
 * Locks them in one statement, by id, so that two callers cannot deadlock. Returns those that still exist.
 */
export async function lockWorkspaces(db: Db, ids: string[] | SQLWrapper): Promise<string[]> {
  const locked = await db
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(inArray(workspaces.id, ids))
    .orderBy(workspaces.id)
    .for('no key update');
  return locked.map(({ id }) => id);
}
