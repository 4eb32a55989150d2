import { and, eq, or } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { planOfOwner, requireRoom } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { lockChannels, networksOf } from '../channels/channels.ts';
import { getUser } from '../identity/users.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { fitAllToPlan } from '../plan-limits/fit-to-plan.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace, lockWorkspacesOf, withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { setOfferedTo, transferOwnership } from '../workspaces/memberships.ts';
import { memberships } from '../workspaces/tables.ts';
import {
  createWorkspace,
  joinedWorkspace,
  membership,
  ownedWorkspaces,
  ownerOf,
} from '../workspaces/workspaces.ts';
import { leaveSharedInvites } from './invites.ts';
import { requireTeammate } from './members.ts';
import { tellMember } from './tell-team.ts';

const noOffer = () =>
  conflict('no_offer', 'This workspace is not on offer to you. Its owner may have taken the offer back.');

/** It is only an offer, since the workspace will run on the teammate's plan. */
export function offerWorkspace(
  outer: Services,
  { userId: ownerId, workspace }: UserActor,
  userId: string,
): Promise<void> {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db } = services;
    if ((await requireTeammate(db, workspace.id, userId)).offered) return;
    await setOfferedTo(db, workspace.id, userId);
    await tellMember(services, workspace.id, userId, {
      title: `${(await getUser(db, ownerId)).fullName} offers you ${workspace.name}`,
      body: 'Accept on the Team page to become its owner. It then runs on your plan.',
    });
  });
}

export function withdrawOffer(outer: Db, { workspace }: UserActor): Promise<void> {
  return outer.transaction(async (db) => {
    await lockWorkspace(db, workspace.id);
    await setOfferedTo(db, workspace.id, null);
  });
}

export function declineWorkspace(outer: Services, { userId }: UserActor, id: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { name, ownerId } = await lockOffer(services.db, userId, id);
    await setOfferedTo(services.db, id, null);
    await tellMember(services, id, ownerId, {
      title: `${(await getUser(services.db, userId)).fullName} has declined ${name}`,
      body: 'It is still yours.',
    });
  });
}

export function takeOver(outer: Services, { userId }: UserActor, id: string, anyway: boolean): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { name, timeZone, ownerId } = await lockOffer(db, userId, id);
    if (!anyway) await requireRoomForAll(services, userId, id);
    await transferOwnership(db, id, ownerId, userId);
    await leaveSharedInvites(db, id);

    const [from, to] = [await getUser(db, ownerId), await getUser(db, userId)];
    // Every user must own at least one workspace.
    if ((await ownedWorkspaces(db, ownerId)).length === 0)
      await createWorkspace(services, ownerId, from.fullName, timeZone);
    for (const owner of [ownerId, userId]) await fitAllToPlan(services, owner);
    await notifyWorkspace(services, id, {
      topic: 'team',
      to: (member) => member.userId !== userId,
      title: `${to.fullName} now owns ${name}`,
      body: `It runs on their plan from now on. ${from.fullName} stays as an editor.`,
      link: '/team',
    });
  });
}

/** Locks the workspaces of both people, whose seats change together. */
async function lockOffer(db: Db, userId: string, id: string) {
  const workspace = await joinedWorkspace(db, userId, id);
  const { id: ownerId } = onlyRow(await ownerOf(db, id));
  await lockWorkspacesOf(db, ownerId, userId);
  const isOffered = and(membership(id, userId), eq(memberships.offered, true));
  const isStillOwner = and(membership(id, ownerId), eq(memberships.role, 'owner'));
  if ((await db.$count(memberships, or(isOffered, isStillOwner))) < 2) throw noOffer();
  return { ...workspace, ownerId };
}

async function requireRoomForAll(services: Services, userId: string, id: string): Promise<void> {
  const { db } = services;
  const currentPlan = await planOfOwner(services, userId);
  const { workspaces, people } = await seatsOf(services, currentPlan);
  const members = await db.select().from(memberships).where(eq(memberships.workspaceId, id));
  const newcomers = members.filter((member) => !people.all.includes(member.userId));
  const networks = networksOf((await lockChannels(db, id)).connected);
  const advice = 'If you take it anyway, whatever is over the limit is read-only and its posts wait.';
  requireRoom(currentPlan, 'workspaces', { used: workspaces.all.length, wanted: 1, advice });
  requireRoom(currentPlan, 'people', { used: people.all.length, wanted: newcomers.length, advice });
  requireRoom(currentPlan, 'platforms', { used: 0, wanted: networks.length, advice });
}
