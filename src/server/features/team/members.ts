import { ROLE_WORDS, type TeammateRole } from '../../../domain/team/roles.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { endLinksOf } from '../approvals/review-links.ts';
import { endConnectAttempts } from '../channels/connect-attempts.ts';
import { endConnectLinksOf } from '../channels/connect-links.ts';
import { getUser } from '../identity/users.ts';
import { deleteMembersNotices } from '../notifications/delete-notices.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { endReportsOf } from '../reports/end-reports.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace, withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { findMember, keepActive, removeMember, setRole } from '../workspaces/memberships.ts';
import { joinedWorkspace, type Workspace } from '../workspaces/workspaces.ts';
import { barFromInvites } from './invites.ts';
import { lockTeamsOf, sayLinksEnded, tellFormerMember, tellMember } from './tell-team.ts';

/** Returns sentences about the links and reports that this ended, or an empty string. */
export function changeRole(
  outer: Services,
  { workspace }: UserActor,
  userId: string,
  role: TeammateRole,
): Promise<string> {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db } = services;
    if ((await requireTeammate(db, workspace.id, userId)).role === role) return '';
    await setRole(db, workspace.id, userId, role);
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
  await keepActive(db, ownerId, workspace.id, userId);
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

export function leaveWorkspace(outer: Services, { userId }: UserActor, id: string): Promise<Workspace> {
  return inTransaction(outer, async (services) => {
    const workspace = await joinedWorkspace(services.db, userId, id);
    const ended = await endMembership(services, workspace.id, userId);
    await notifyWorkspace(services, workspace.id, {
      topic: 'team',
      to: ({ role }) => role === 'owner',
      title: `${(await getUser(services.db, userId)).fullName} has left ${workspace.name}`,
      body: `The posts that they wrote stay.${ended}`,
      link: '/team',
    });
    return workspace;
  });
}

/** Their posts stay. Every call reads the membership, so their very next one is refused. */
export async function endMembership(
  services: Services,
  workspaceId: string,
  userId: string,
): Promise<string> {
  const { db } = services;
  await lockWorkspace(db, workspaceId);
  await requireTeammate(db, workspaceId, userId);
  await removeMember(db, workspaceId, userId);
  await deleteMembersNotices(db, workspaceId, userId);
  await barFromInvites(db, workspaceId, userId);
  return endEditorsRights(services, workspaceId, userId);
}

// These finish on public routes, which check no role, so they must end when the role does.
async function endEditorsRights(services: Services, workspaceId: string, userId: string): Promise<string> {
  await endConnectAttempts(services.db, workspaceId, userId);
  const toConnect = await endConnectLinksOf(services, workspaceId, userId);
  return (
    sayLinksEnded(await endLinksOf(services, workspaceId, userId)) +
    (toConnect > 0
      ? ` That ended ${countOf(toConnect, 'link')} with which a client connects accounts.`
      : '') +
    (await endReportsOf(services, workspaceId, userId))
  );
}

export async function requireTeammate(db: Db, workspaceId: string, userId: string) {
  const member = await findMember(db, workspaceId, userId);
  if (!member) throw notFound('That teammate');
  if (member.role === 'owner')
    throw conflict('is_owner', 'A workspace always keeps its owner. Hand it over first.');
  return member;
}
