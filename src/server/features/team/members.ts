import { and, eq } from 'drizzle-orm';
import type { Team } from '../../../contract/workspaces.ts';
import { ROLE_WORDS, type TeammateRole } from '../../../domain/team/roles.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { repeats, weekPlans } from '../again/tables.ts';
import { endLinksOf, linkHolders } from '../approvals/review-links.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { keepSeat, seatsOf } from '../billing/seats.ts';
import { connectAttempts } from '../channels/tables.ts';
import { users } from '../identity/tables.ts';
import { getUser } from '../identity/users.ts';
import { deleteMembersNotices } from '../notifications/delete-notices.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { memberships } from '../workspaces/tables.ts';
import { membership, type Workspace } from '../workspaces/workspaces.ts';
import { barFromInvites, openInvites } from './invites.ts';
import { lockTeamsOf, sayLinksEnded, tellFormerMember, tellMember } from './tell-team.ts';

export async function readTeam(services: Services, { workspace, role }: UserActor): Promise<Team> {
  const isOwner = role === 'owner';
  const { people } = await seatsOf(services, await planOfWorkspace(services, workspace.id));
  const { db } = services;
  const madeBy = (table: typeof repeats | typeof weekPlans) =>
    and(eq(table.workspaceId, workspace.id), eq(table.authorId, users.id));
  const members = await db
    .select({
      id: users.id,
      name: users.fullName,
      email: users.email,
      role: memberships.role,
      offered: memberships.offered,
      repeats: db.$count(repeats, madeBy(repeats)),
      weeks: db.$count(weekPlans, and(madeBy(weekPlans), eq(weekPlans.enabled, true))),
    })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.workspaceId, workspace.id))
    .orderBy(memberships.position);
  const invites = isOwner ? await openInvites(services, workspace.id) : [];
  const links = isOwner ? await linkHolders(services, [workspace.id]) : [];
  return {
    members: members.map(({ weeks, ...one }) => ({
      ...one,
      repeats: one.repeats + weeks,
      reviewers: links.filter((link) => link.madeBy === one.id).map(({ reviewer }) => reviewer),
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

/** Gives what else ended, as words to add to the answer. */
export function changeRole(
  outer: Services,
  { workspace }: UserActor,
  userId: string,
  role: TeammateRole,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockWorkspace(db, workspace.id);
    if ((await requireTeammate(db, workspace.id, userId)).role === role) return '';
    await db.update(memberships).set({ role }).where(membership(workspace.id, userId));
    const ended = role === 'editor' ? '' : await endEditorsRights(services, workspace.id, userId);
    await tellMember(services, workspace.id, userId, {
      title: `You are now ${ROLE_WORDS[role].a} in ${workspace.name}`,
      body: `${ROLE_WORDS[role].name}: ${ROLE_WORDS[role].does}${ended}`,
    });
    return ended;
  });
}

export async function keepTeammate(
  db: Db,
  { workspace, userId: ownerId }: UserActor,
  userId: string,
): Promise<void> {
  await requireTeammate(db, workspace.id, userId);
  await keepSeat(db, ownerId, membership(workspace.id, userId));
}

export function removeTeammate(
  outer: Services,
  { userId: ownerId, workspace }: UserActor,
  userId: string,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    await lockTeamsOf(services.db, ownerId);
    const ended = await endMembership(services, workspace.id, userId);
    await tellFormerMember(services, userId, {
      title: `You are no longer in ${workspace.name}`,
      body: `${(await getUser(services.db, ownerId)).fullName} has removed you. The posts that you wrote stay there.`,
    });
    return ended;
  });
}

export function leaveWorkspace(outer: Services, userId: string, workspace: Workspace): Promise<void> {
  return inTransaction(outer, async (services) => {
    const ended = await endMembership(services, workspace.id, userId);
    await notifyWorkspace(services, workspace.id, {
      topic: 'team',
      to: ({ role }) => role === 'owner',
      title: `${(await getUser(services.db, userId)).fullName} has left ${workspace.name}`,
      body: `The posts that they wrote stay.${ended}`,
      link: '/team',
    });
  });
}

/** Their posts stay. Every call reads the membership, so their very next one is refused. */
async function endMembership(services: Services, workspaceId: string, userId: string): Promise<string> {
  const { db } = services;
  await lockWorkspace(db, workspaceId);
  await requireTeammate(db, workspaceId, userId);
  await db.delete(memberships).where(membership(workspaceId, userId));
  await deleteMembersNotices(db, workspaceId, userId);
  await barFromInvites(db, workspaceId, userId);
  return endEditorsRights(services, workspaceId, userId);
}

// A network's return and a review link are public routes, which would go on with the old role.
async function endEditorsRights(services: Services, workspaceId: string, userId: string): Promise<string> {
  await services.db
    .delete(connectAttempts)
    .where(and(eq(connectAttempts.workspaceId, workspaceId), eq(connectAttempts.userId, userId)));
  return sayLinksEnded(await endLinksOf(services, workspaceId, userId));
}

export async function requireTeammate(db: Db, workspaceId: string, userId: string) {
  const [member] = await db.select().from(memberships).where(membership(workspaceId, userId));
  if (!member) throw notFound('That teammate');
  if (member.role === 'owner')
    throw conflict('is_owner', 'A workspace always keeps its owner. Hand it over first.');
  return member;
}
