import { and, eq } from 'drizzle-orm';
import type { Team } from '../../../contract/workspaces.ts';
import type { UserActor } from '../access/actor.ts';
import { repeats, weekPlans } from '../again/tables.ts';
import { linkHolders } from '../approvals/review-links.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { workingConnectLinks } from '../channels/connect-links.ts';
import { users } from '../identity/tables.ts';
import { reportSenders } from '../reports/end-reports.ts';
import { type Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { openInvites } from './invites.ts';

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
  const toConnect = isOwner ? await workingConnectLinks(services, workspace.id) : [];
  const senders = isOwner ? await reportSenders(services, [workspace.id]) : [];
  return {
    members: members.map(({ weeks, ...one }) => ({
      ...one,
      repeats: one.repeats + weeks,
      connectLinks: toConnect.filter(({ madeBy }) => madeBy === one.id).length,
      endsReports: senders.some(({ madeBy }) => madeBy === one.id),
      reviewers: links.filter((link) => link.madeBy === one.id).map(({ reviewer }) => reviewer),
      email: isOwner ? one.email : null,
      held: people.held.includes(one.id),
    })),
    invites: invites.map((one) => ({
      id: one.id,
      email: one.email,
      role: one.role,
      alsoIn: one.alsoIn,
      expiresAt: one.expiresAt.toISOString(),
    })),
  };
}
