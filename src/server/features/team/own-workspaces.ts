import { and, eq, ne } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { BLANK_BRAND, businessName } from '../../../domain/brand/brand.ts';
import { MAX_WORKSPACES } from '../../../domain/team/roles.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { planOfOwner, planOfWorkspace, requireRoom } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { brandOf, saveBrand } from '../brand/brand.ts';
import { lockChannels } from '../channels/channels.ts';
import { queueRevocations, revokeQueued } from '../channels/revoke-channels.ts';
import { eraseWorkspaceEvents } from '../events/delete-events.ts';
import { getUser } from '../identity/users.ts';
import { abandonFolder, removeAbandoned } from '../media/abandoned-folders.ts';
import { fitAllToPlan } from '../plan-limits/fit-to-plan.ts';
import { requireApproval } from '../posts/approval-rule.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { keepActive } from '../workspaces/memberships.ts';
import { memberships } from '../workspaces/tables.ts';
import { readTimeZone } from '../workspaces/time-zone.ts';
import {
  createWorkspace,
  deleteWorkspace,
  joinedWorkspace,
  updateWorkspace,
} from '../workspaces/workspaces.ts';
import { requireFreeName } from './names.ts';
import { requireOwned } from './require-owned.ts';
import { addTeammate } from './teammates.ts';
import { lockTeamsOf, tellFormerMember } from './tell-team.ts';

export function addWorkspace(
  outer: Services,
  { userId: ownerId, workspace }: UserActor,
  {
    name,
    timeZone: zone = workspace.timeZone,
    team,
    requireApproval: isRequired,
  }: Received<'POST /api/workspaces', 'body'>,
) {
  const timeZone = readTimeZone(zone);
  return inTransaction(outer, async (services) => {
    await lockWorkspacesOf(services.db, ownerId);
    const currentPlan = await planOfOwner(services, ownerId);
    const used = (await seatsOf(services, currentPlan)).workspaces.all.length;
    requireRoom(currentPlan, 'workspaces', { used, wanted: 1 });
    if (used >= MAX_WORKSPACES)
      throw conflict('too_many', `One account can own ${MAX_WORKSPACES} workspaces.`);
    await requireFreeName(services.db, ownerId, name);
    const created = await createWorkspace(services, ownerId, name, timeZone);
    await saveBrand(services, created.id, { ...BLANK_BRAND, name: businessName(name) });
    if (isRequired) await requireApproval(services, created.id, true);
    for (const { id, role } of team)
      await addTeammate(services, ownerId, id, { workspaceIds: [created.id], role });
    return created;
  });
}

/** The Brand's business name follows, unless it was given one of its own. */
export function renameWorkspace(
  outer: Services,
  { userId: ownerId, workspace }: UserActor,
  name: string,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockWorkspacesOf(db, ownerId);
    await requireFreeName(db, ownerId, name, workspace.id);
    await updateWorkspace(db, workspace.id, { name });
    const brand = await brandOf(db, workspace.id);
    if (brand.name === businessName(workspace.name))
      await saveBrand(services, workspace.id, { ...brand, name: businessName(name) });
  });
}

export function keepWorkspace(outer: Services, { userId: ownerId }: UserActor, id: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    await lockWorkspacesOf(services.db, ownerId);
    await requireOwned(services.db, ownerId, [id]);
    await keepActive(services.db, ownerId, id, ownerId);
    await fitAllToPlan(services, ownerId);
  });
}

export async function removeWorkspace(
  outer: Services,
  { userId: ownerId }: UserActor,
  id: string,
  typedName: string,
) {
  const dropped = await inTransaction(outer, async (services) => {
    await lockTeamsOf(services.db, ownerId);
    const { name } = onlyRow(await requireOwned(services.db, ownerId, [id]));
    if (typedName.toLowerCase() !== name.toLowerCase())
      throw badInput('wrong_name', `To delete this workspace, type its name: ${name}`);
    const { workspaces } = await seatsOf(services, await planOfWorkspace(services, id));
    if (workspaces.all.length === 1)
      throw conflict(
        'last_workspace',
        'This is your only workspace. Add another first, or delete your account.',
      );
    const erased = await eraseWorkspace(services, ownerId, id);
    await fitAllToPlan(services, ownerId);
    return erased;
  });
  await revokeTokensAndRemoveFiles(outer, dropped);
}

interface Erased {
  id: string;
  revocationIds: string[];
}

/** Deletes all of a workspace's rows in the caller's transaction, after which no job can send its posts. */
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
export async function revokeTokensAndRemoveFiles(
  services: Services,
  { id, revocationIds }: Erased,
): Promise<void> {
  await Promise.all([revokeQueued(services, revocationIds), removeAbandoned(services, [id])]);
}
