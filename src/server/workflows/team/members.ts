import { and, eq } from 'drizzle-orm';
import type { Team } from '../../../contract/workspaces.ts';
import type { TeammateRole } from '../../../domain/roles.ts';
import { planOfWorkspace } from '../../features/billing/limits.ts';
import { keepSeat, seatsOf } from '../../features/billing/seats.ts';
import { connectAttempts } from '../../features/channels/tables.ts';
import { users } from '../../features/identity/tables.ts';
import type { Services } from '../../features/services.ts';
import { memberships, notices } from '../../features/workspaces/tables.ts';
import { membership } from '../../features/workspaces/workspaces.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { Caller } from '../../infra/http/handlers.ts';
import { openInvites } from './invites.ts';

export async function readTeam(services: Services, { workspace, role }: Caller): Promise<Team> {
  const isOwner = role === 'owner';
  const { people } = await seatsOf(services, await planOfWorkspace(services, workspace.id));
  const members = await services.db
    .select({ id: users.id, name: users.fullName, email: users.email, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.workspaceId, workspace.id))
    .orderBy(memberships.position);
  const invites = isOwner ? await openInvites(services, workspace.id) : [];
  return {
    members: members.map((one) => ({
      ...one,
      email: isOwner ? one.email : null,
      held: people.held.includes(one.id),
    })),
    invites: invites.map((one) => ({
      id: one.id,
      email: one.email,
      role: one.role,
      expiresAt: one.expiresAt.toISOString(),
    })),
  };
}

export async function changeRole(
  db: Db,
  workspaceId: string,
  userId: string,
  role: TeammateRole,
): Promise<void> {
  await requireTeammate(db, workspaceId, userId);
  await db.update(memberships).set({ role }).where(membership(workspaceId, userId));
  if (role !== 'editor') await endConsents(db, workspaceId, userId);
}

export async function keepTeammate(
  db: Db,
  { workspace, userId: ownerId }: Caller,
  userId: string,
): Promise<void> {
  await requireTeammate(db, workspace.id, userId);
  await keepSeat(db, ownerId, membership(workspace.id, userId));
}

/** Their posts stay. Every call reads the membership, so their very next one is refused. */
export function removeTeammate(outer: Db, workspaceId: string, userId: string): Promise<void> {
  return outer.transaction(async (db) => {
    await requireTeammate(db, workspaceId, userId);
    await db.delete(memberships).where(membership(workspaceId, userId));
    await db.delete(notices).where(and(eq(notices.workspaceId, workspaceId), eq(notices.userId, userId)));
    await endConsents(db, workspaceId, userId);
  });
}

// A network's return is a public route, which would finish a connection begun with the old role.
async function endConsents(db: Db, workspaceId: string, userId: string): Promise<void> {
  await db
    .delete(connectAttempts)
    .where(and(eq(connectAttempts.workspaceId, workspaceId), eq(connectAttempts.userId, userId)));
}

async function requireTeammate(db: Db, workspaceId: string, userId: string): Promise<void> {
  const [member] = await db.select().from(memberships).where(membership(workspaceId, userId));
  if (!member) throw notFound('That teammate');
  if (member.role === 'owner') throw conflict('is_owner', 'A workspace always keeps its owner.');
}
