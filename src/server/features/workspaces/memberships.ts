import { eq, inArray, sql } from 'drizzle-orm';
import type { TeammateRole } from '../../../domain/team/roles.ts';
import type { Db } from '../../infra/db/database.ts';
import { memberships } from './tables.ts';
import { membership, ownedWorkspaces } from './workspaces.ts';

export async function findMember(db: Db, workspaceId: string, userId: string) {
  const [member] = await db.select().from(memberships).where(membership(workspaceId, userId));
  return member;
}

export async function addMember(
  db: Db,
  workspaceId: string,
  userId: string,
  role: TeammateRole,
): Promise<void> {
  await db.insert(memberships).values({ userId, workspaceId, role });
}

export async function setRole(
  db: Db,
  workspaceId: string,
  userId: string,
  role: TeammateRole,
): Promise<void> {
  await db.update(memberships).set({ role }).where(membership(workspaceId, userId));
}

export async function removeMember(db: Db, workspaceId: string, userId: string): Promise<void> {
  await db.delete(memberships).where(membership(workspaceId, userId));
}

/** Marks the one member to whom the workspace is offered. With null, it is offered to nobody. */
export async function setOfferedTo(db: Db, workspaceId: string, userId: string | null): Promise<void> {
  await db
    .update(memberships)
    .set({ offered: userId ? eq(memberships.userId, userId) : false })
    .where(eq(memberships.workspaceId, workspaceId));
}

/** The former owner stays as an editor. Their choice of who stays active is forgotten. */
export async function transferOwnership(
  db: Db,
  workspaceId: string,
  fromId: string,
  toId: string,
): Promise<void> {
  await setRole(db, workspaceId, fromId, 'editor');
  await db.update(memberships).set({ role: 'owner' }).where(membership(workspaceId, toId));
  await db
    .update(memberships)
    .set({ kept: 0, offered: false })
    .where(eq(memberships.workspaceId, workspaceId));
}

/** Puts a membership first among those that stay active when the owner's plan has no room for all. */
export async function keepActive(
  db: Db,
  ownerId: string,
  workspaceId: string,
  userId: string,
): Promise<void> {
  const highest = db
    .select({ kept: sql`max(${memberships.kept})` })
    .from(memberships)
    .where(inArray(memberships.workspaceId, ownedWorkspaces(db, ownerId)));
  await db
    .update(memberships)
    .set({ kept: sql`(${highest}) + 1` })
    .where(membership(workspaceId, userId));
}
