import { and, eq, ne } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import { planOfOwner, planOfWorkspace, requireRoom } from '../billing/limits.ts';
import { keepSeat, lockSeats, seatsOf } from '../billing/seats.ts';
import { lockChannels } from '../channels/channels.ts';
import { queueRevocations, revokeQueued } from '../channels/revoke-channels.ts';
import { eraseWorkspaceEvents } from '../events/delete-events.ts';
import { getUser } from '../identity/users.ts';
import { abandonFolder, removeAbandoned } from '../media/abandoned-folders.ts';
import { inTransaction, type Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import {
  createWorkspace,
  deleteWorkspace,
  membership,
  updateWorkspace,
  workspacesOf,
  type MemberWorkspace,
} from '../workspaces/workspaces.ts';
import { requireFreeName } from './names.ts';
import { lockTeamsOf, tellFormerMember } from './tell-team.ts';

// Also where there are no plans: the switcher and the overview list them all.
const MAX_WORKSPACES = 200;

export function addWorkspace(outer: Services, ownerId: string, name: string, timeZone: string) {
  return inTransaction(outer, async (services) => {
    await lockSeats(services.db, ownerId);
    const standing = await planOfOwner(services, ownerId);
    const used = (await seatsOf(services, standing)).workspaces.all.length;
    requireRoom(standing, 'workspaces', { used, wanted: 1 });
    if (used >= MAX_WORKSPACES)
      throw conflict('too_many', `One account can own ${MAX_WORKSPACES} workspaces.`);
    await requireFreeName(services.db, ownerId, name);
    return createWorkspace(services, ownerId, name, timeZone);
  });
}

export function renameWorkspace(outer: Db, ownerId: string, id: string, name: string): Promise<void> {
  return outer.transaction(async (db) => {
    await lockSeats(db, ownerId);
    await requireFreeName(db, ownerId, name, id);
    await updateWorkspace(db, id, { name });
  });
}

export function keepWorkspace(outer: Services, ownerId: string, id: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    await lockSeats(services.db, ownerId);
    await ownedWorkspace(services.db, ownerId, id);
    await keepSeat(services.db, ownerId, membership(id, ownerId));
    await services.onPlanChange(services, ownerId);
  });
}

export async function removeWorkspace(outer: Services, ownerId: string, id: string, typedName: string) {
  const dropped = await inTransaction(outer, async (services) => {
    await lockTeamsOf(services.db, ownerId);
    const { name } = await ownedWorkspace(services.db, ownerId, id);
    if (typedName.toLowerCase() !== name.toLowerCase())
      throw badInput('wrong_name', `To delete this workspace, type its name: ${name}`);
    const { workspaces } = await seatsOf(services, await planOfWorkspace(services, id));
    if (workspaces.all.length === 1)
      throw conflict(
        'last_workspace',
        'This is your only workspace. Add another first, or delete your account.',
      );
    const erased = await eraseWorkspace(services, ownerId, id);
    await services.onPlanChange(services, ownerId);
    return erased;
  });
  await clearAway(outer, dropped);
}

interface Erased {
  id: string;
  revocationIds: string[];
}

/** The rows go first and together: a job whose delivery is gone sends nothing. */
export async function eraseWorkspace(services: Services, ownerId: string, id: string): Promise<Erased> {
  const { db } = services;
  const { connected } = await lockChannels(db, id);
  const [{ name }, owner] = [await joinedWorkspace(db, ownerId, id), await getUser(db, ownerId)];
  const teammates = await db
    .select()
    .from(memberships)
    .where(and(eq(memberships.workspaceId, id), ne(memberships.userId, ownerId)));
  await deleteWorkspace(db, id);
  await eraseWorkspaceEvents(db, id);
  for (const { userId } of teammates)
    await tellFormerMember(services, userId, {
      title: `${name} is deleted`,
      body: `${owner.fullName} has deleted it, with its posts and files. Nothing more of it will be published.`,
    });
  await abandonFolder(db, id);
  return { id, revocationIds: await queueRevocations(services, connected) };
}

/** Revokes the tokens and removes the files of a workspace, once its erasure is committed. Upkeep retries what fails. */
export async function clearAway(services: Services, { id, revocationIds }: Erased): Promise<void> {
  await Promise.all([revokeQueued(services, revocationIds), removeAbandoned(services, [id])]);
}

export async function joinedWorkspace(db: Db, userId: string, id: string): Promise<MemberWorkspace> {
  const found = (await workspacesOf(db, userId)).find((workspace) => workspace.id === id);
  if (!found) throw notFound('That workspace');
  return found;
}

async function ownedWorkspace(db: Db, userId: string, id: string): Promise<MemberWorkspace> {
  const workspace = await joinedWorkspace(db, userId, id);
  if (workspace.role !== 'owner')
    throw new AppError(403, 'role', `Only the owner of ${workspace.name} can do this.`);
  return workspace;
}
