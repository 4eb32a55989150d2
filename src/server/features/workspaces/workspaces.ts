import { eq } from 'drizzle-orm';
import { DEFAULT_TIME_ZONE } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { memberships, workspaces } from './tables.ts';

export async function createWorkspace(
  { db, clock }: Services,
  ownerId: string,
  name: string,
): Promise<Workspace> {
  const workspace = onlyRow(
    await db.insert(workspaces).values({ name, timeZone: DEFAULT_TIME_ZONE, createdAt: clock() }).returning(),
  );
  await db.insert(memberships).values({ userId: ownerId, workspaceId: workspace.id, role: 'owner' });
  return workspace;
}

export async function currentWorkspace(db: Db, userId: string): Promise<Workspace> {
  const rows = await db
    .select({ id: workspaces.id, name: workspaces.name, timeZone: workspaces.timeZone })
    .from(memberships)
    .innerJoin(workspaces, eq(workspaces.id, memberships.workspaceId))
    .where(eq(memberships.userId, userId));
  return onlyRow(rows);
}

export async function updateWorkspace(
  db: Db,
  id: string,
  changes: { name: string } | { timeZone: string },
): Promise<void> {
  await db.update(workspaces).set(changes).where(eq(workspaces.id, id));
}

/** Every row that the workspace owns goes with it. */
export async function deleteWorkspace(db: Db, id: string): Promise<void> {
  await db.delete(workspaces).where(eq(workspaces.id, id));
}
