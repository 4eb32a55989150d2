import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { Teammate } from '../../../contract/teammates.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { linkHolders } from '../approvals/review-links.ts';
import { users } from '../identity/tables.ts';
import { getUser } from '../identity/users.ts';
import { reportSenders } from '../reports/end-reports.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { addMember } from '../workspaces/memberships.ts';
import { memberships } from '../workspaces/tables.ts';
import { ownedWorkspaces } from '../workspaces/workspaces.ts';
import { barFromInvites, endInvitesTo } from './invites.ts';
import { endMembership } from './members.ts';
import { nameAll } from './names.ts';
import { requireOwned } from './require-owned.ts';
import { lockTeamsOf, tellFormerMember, tellMember } from './tell-team.ts';

/** Everyone else in the workspaces that the user owns. */
export async function listTeammates(services: Services, { userId: ownerId }: UserActor): Promise<Teammate[]> {
  const places = await placesOfTeam(services.db, ownerId);
  const ids = [...new Set(places.map(({ workspaceId }) => workspaceId))];
  const [links, senders] = [await linkHolders(services, ids), await reportSenders(services, ids)];
  return [...groupBy(places, ({ userId }) => userId)].map(([id, own]) => ({
    id,
    name: own[0]?.name ?? '',
    workspaces: own.map(({ workspaceId, role }) => ({ id: workspaceId, role })),
    reviewers: links.filter(({ madeBy }) => madeBy === id).map(({ reviewer }) => reviewer),
    endsReports: senders.some(({ madeBy }) => madeBy === id),
  }));
}

/** Needs no invitation and no further seat, since they already work for this owner. Returns a sentence that says so. */
export function addTeammate(
  outer: Services,
  ownerId: string,
  userId: string,
  { workspaceIds, role }: Received<'POST /api/teammates/:id/workspaces', 'body'>,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockWorkspacesOf(db, ownerId);
    const present = await workspacesWith(db, ownerId, userId);
    const wanted = await requireOwned(db, ownerId, workspaceIds);
    const added = wanted.filter(({ id }) => !present.includes(id));
    const [owner, teammate] = [await getUser(db, ownerId), await getUser(db, userId)];
    if (!added[0]) throw conflict('already_member', `${teammate.fullName} is already in ${nameAll(wanted)}.`);

    for (const { id } of added) {
      await addMember(db, id, userId, role);
      await endInvitesTo(db, id, teammate.email);
    }
    await tellMember(services, added[0].id, userId, {
      title: `You are now ${ROLE_WORDS[role].a} in ${nameAll(added)}`,
      body: `${owner.fullName} has added you. ${ROLE_WORDS[role].name}: ${ROLE_WORDS[role].does}`,
    });
    return `${teammate.fullName} is added to ${nameAll(added)}.`;
  });
}

/** Returns sentences about the links and reports that this ended, or an empty string. */
export function removeFromAll(outer: Services, ownerId: string, userId: string): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockTeamsOf(db, ownerId);
    const present = await workspacesWith(db, ownerId, userId);
    let ended = '';
    for (const { id } of await ownedWorkspaces(db, ownerId)) {
      if (present.includes(id)) ended += await endMembership(services, id, userId);
      else await barFromInvites(db, id, userId);
    }
    await tellFormerMember(services, userId, {
      title: `You are no longer in ${nameAll(await requireOwned(db, ownerId, present))}`,
      body: `${(await getUser(db, ownerId)).fullName} has removed you. The posts that you wrote stay there.`,
    });
    return ended;
  });
}

/** The ids of the owner's workspaces that a teammate is in. Anyone else is refused. */
async function workspacesWith(db: Db, ownerId: string, userId: string): Promise<string[]> {
  const places = (await placesOfTeam(db, ownerId)).filter((place) => place.userId === userId);
  if (places.length === 0) throw notFound('That teammate');
  return places.map(({ workspaceId }) => workspaceId);
}

function placesOfTeam(db: Db, ownerId: string) {
  const { userId, workspaceId, role } = memberships;
  return db
    .select({ userId, workspaceId, role, name: users.fullName })
    .from(memberships)
    .innerJoin(users, eq(users.id, userId))
    .where(and(inArray(workspaceId, ownedWorkspaces(db, ownerId)), ne(userId, ownerId)))
    .orderBy(memberships.position);
}
