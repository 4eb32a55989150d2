import { and, desc, eq, sql } from 'drizzle-orm';
import type { MemberRole } from '../../../domain/team/roles.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { memberships, workspaces } from './tables.ts';

export interface Workspace {
  id: string;
  name: string;
  timeZone: string;
}

export type MemberWorkspace = Workspace & { role: MemberRole };

export async function createWorkspace(
  { db, clock }: Services,
  ownerId: string,
  name: string,
  timeZone = DEFAULT_TIME_ZONE,
): Promise<MemberWorkspace> {
  const createdAt = clock();
  const { id } = onlyRow(await db.insert(workspaces).values({ name, timeZone, createdAt }).returning());
  await db.insert(memberships).values({ userId: ownerId, workspaceId: id, role: 'owner' });
  return { id, name, timeZone, role: 'owner' };
}

export async function getWorkspace(db: Db, id: string): Promise<Workspace> {
  return onlyRow(await db.select().from(workspaces).where(eq(workspaces.id, id)));
}

/** A user's workspaces, in the order of joining. Everyone owns at least one. */
export function workspacesOf(db: Db, userId: string): Promise<MemberWorkspace[]> {
  const { id, name, timeZone } = workspaces;
  return db
    .select({ id, name, timeZone, role: memberships.role })
    .from(memberships)
    .innerJoin(workspaces, eq(workspaces.id, memberships.workspaceId))
    .where(eq(memberships.userId, userId))
    .orderBy(memberships.position);
}

/** The ids of the workspaces that a user owns, as a query that can stand inside another. */
export function ownedWorkspaces(db: Db, ownerId: string) {
  return db
    .select({ id: memberships.workspaceId })
    .from(memberships)
    .where(and(eq(memberships.userId, ownerId), eq(memberships.role, 'owner')));
}

/** The id of a workspace's owner, as a query that can stand inside another. */
export function ownerOf(db: Db, workspaceId: string) {
  return db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(and(eq(memberships.workspaceId, workspaceId), eq(memberships.role, 'owner')))
    .limit(1);
}

export async function lastOpened(db: Db, userId: string): Promise<string | undefined> {
  const [found] = await db
    .select({ id: memberships.workspaceId })
    .from(memberships)
    .where(eq(memberships.userId, userId))
    .orderBy(desc(memberships.isCurrent), memberships.position)
    .limit(1);
  return found?.id;
}

export async function markOpened(db: Db, userId: string, workspaceId: string): Promise<void> {
  await db
    .update(memberships)
    .set({ isCurrent: sql`${memberships.workspaceId} = ${workspaceId}` })
    .where(eq(memberships.userId, userId));
}

export const membership = (workspaceId: string, userId: string) =>
  and(eq(memberships.workspaceId, workspaceId), eq(memberships.userId, userId));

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

export async function joinedWorkspace(db: Db, userId: string, id: string): Promise<MemberWorkspace> {
  const found = (await workspacesOf(db, userId)).find((workspace) => workspace.id === id);
  if (!found) throw notFound('That workspace');
  return found;
}
