import { and, eq, gt, inArray, lt, ne, sql, type SQL } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { INVITE_DAYS, ROLE_WORDS } from '../../../domain/team/roles.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { AppError, conflict, notFound } from '../../infra/errors.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { planOfWorkspace, requireRoom } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { requireConfirmed } from '../identity/email-state.ts';
import { findUser, getUser } from '../identity/users.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { addMember } from '../workspaces/memberships.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { workspaces } from '../workspaces/tables.ts';
import { joinedWorkspace, markOpened, workspacesOf } from '../workspaces/workspaces.ts';
import { nameAll } from './names.ts';
import { requireOwned } from './require-owned.ts';
import { invites } from './tables.ts';

const PER_OWNER: RateLimit = { name: 'invite', what: 'invitations', max: 50, windowMs: DAY };

const inviteGone = () =>
  new AppError(404, 'not_found', 'This invitation was used, withdrawn or has expired. Ask for a new one.');

export async function invite(
  outer: Services,
  actor: UserActor,
  { role, email, alsoIn }: Received<'POST /api/team/invites', 'body'>,
) {
  const { userId, workspace } = actor;
  if (email && outer.mailer) await requireConfirmed(outer, userId, 'invite someone by email');
  await limitRate(outer, actor, PER_OWNER);
  return inTransaction(outer, async (services) => {
    const { db, clock, mailer } = services;
    await lockWorkspacesOf(db, userId);
    const wanted = await requireOwned(db, userId, [workspace.id, ...alsoIn]);
    const currentPlan = await planOfWorkspace(services, workspace.id);
    const { people } = await seatsOf(services, currentPlan);
    const known = email ? await findUser(db, email) : undefined;
    const joined = known ? await workspacesOf(db, known.id) : [];
    const into = wanted.filter(({ id }) => !joined.some((one) => one.id === id));
    if (into.length === 0) throw conflict('already_member', `${email} is already in ${nameAll(wanted)}.`);
    // An early warning: the seat is taken when the invitation is accepted.
    if (!known || !people.all.includes(known.id)) {
      const advice =
        people.all.length > 1
          ? 'To add a teammate from another of your workspaces, give their email.'
          : undefined;
      requireRoom(currentPlan, 'people', { used: people.all.length, wanted: 1, advice });
    }

    const token = randomToken();
    const expiresAt = after(clock(), INVITE_DAYS * DAY);
    const tokenHash = hashToken(token);
    const rows = await db
      .insert(invites)
      .values(into.map(({ id }) => ({ workspaceId: id, tokenHash, role, email, expiresAt })))
      .returning();
    const { id } = onlyRow(rows.slice(0, 1));
    const path = `/join/${token}`;
    if (email && mailer) {
      const { fullName } = await getUser(db, userId);
      await queueMail(services, {
        to: email,
        subject: `You are invited to ${into.length === 1 ? 'a workspace' : `${into.length} workspaces`} on Chapisha`,
        text: [
          `${fullName} invites you to ${nameAll(into)} as ${ROLE_WORDS[role].a}.`,
          mailLink(services, path),
          `The link works once, for ${INVITE_DAYS} days. If you do not know the sender, ignore it.`,
        ].join('\n\n'),
      });
    }
    return { id, path, expiresAt, mailed: Boolean(email && mailer) };
  });
}

export async function readInvite(services: Services, token: string) {
  const { db, clock } = services;
  const { role, email, barredIds, workspaceId } = invites;
  const places = await db
    .select({ role, email, barredIds, workspaceId, name: workspaces.name })
    .from(invites)
    .innerJoin(workspaces, eq(workspaces.id, workspaceId))
    .where(and(eq(invites.tokenHash, hashToken(token)), gt(invites.expiresAt, clock())))
    .orderBy(workspaces.name, workspaces.id);
  const [first] = places;
  if (!first) throw inviteGone();
  const currentPlan = await planOfWorkspace(services, first.workspaceId);
  return { first, places, currentPlan, from: (await getUser(db, currentPlan.ownerId)).fullName };
}

export function acceptInvite(outer: Services, userId: string, token: string) {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockWorkspacesOf(db, (await readInvite(services, token)).currentPlan.ownerId);
    // Read again under the lock, since it may have been used or withdrawn meanwhile.
    const { first, places, currentPlan, from } = await readInvite(services, token);
    const joined = await workspacesOf(db, userId);
    const missing = places.filter(({ workspaceId }) => !joined.some(({ id }) => id === workspaceId));
    const into = missing.filter(({ barredIds }) => !barredIds.includes(userId));

    // Someone who is in them all, as an owner who checks the link is, leaves it unused.
    if (missing.length > 0) {
      if (into.length === 0) throw inviteGone();
      const { all } = (await seatsOf(services, currentPlan)).people;
      if (!all.includes(userId) && all.length >= currentPlan.plan.people)
        throw conflict(
          'team_full',
          `${from}'s plan has no room for another person. Ask them to make room, then open this link again.`,
        );
      await db.delete(invites).where(eq(invites.tokenHash, hashToken(token)));
      const user = await getUser(db, userId);
      for (const { workspaceId, role, email } of into) {
        for (const address of [email, user.email]) await endInvitesTo(db, workspaceId, address);
        await addMember(db, workspaceId, userId, role);
      }
    }
    const { workspaceId } = into[0] ?? first;
    await markOpened(db, userId, workspaceId);
    return joinedWorkspace(db, userId, workspaceId);
  });
}

/** Someone who leaves may still hold the link of any open invitation, so none of those lets them back in. */
export async function barFromInvites(db: Db, workspaceId: string, userId: string): Promise<void> {
  await endInvitesTo(db, workspaceId, (await getUser(db, userId)).email);
  await db
    .update(invites)
    .set({ barredIds: sql`array_append(${invites.barredIds}, ${userId})` })
    .where(eq(invites.workspaceId, workspaceId));
}

export async function endInvitesTo(db: Db, workspaceId: string, email: string | null): Promise<void> {
  await db
    .delete(invites)
    .where(and(eq(invites.workspaceId, workspaceId), sql`lower(${invites.email}) = lower(${email})`));
}

/** An invitation must not lead into two owners' workspaces, so one that changes hands is taken out of it. */
export async function leaveSharedInvites(db: Db, workspaceId: string): Promise<void> {
  const here = eq(invites.workspaceId, workspaceId);
  const shared = db
    .select({ tokenHash: invites.tokenHash })
    .from(invites)
    .where(and(ne(invites.workspaceId, workspaceId), sharesTokenWith(db, here)));
  await db.delete(invites).where(and(here, inArray(invites.tokenHash, shared)));
}

export async function openInvites({ db, clock }: Services, workspaceId: string) {
  const all = await db
    .select()
    .from(invites)
    .where(and(sharesTokenWith(db, eq(invites.workspaceId, workspaceId)), gt(invites.expiresAt, clock())))
    .orderBy(invites.expiresAt);
  const others = all.filter((one) => one.workspaceId !== workspaceId);
  return all
    .filter((one) => one.workspaceId === workspaceId)
    .map((one) => ({
      ...one,
      alsoIn: others.filter(({ tokenHash }) => tokenHash === one.tokenHash).map((other) => other.workspaceId),
    }));
}

export function withdrawInvite(outer: Db, { userId, workspace }: UserActor, id: string): Promise<void> {
  return outer.transaction(async (db) => {
    await lockWorkspacesOf(db, userId);
    const gone = await db
      .delete(invites)
      .where(sharesTokenWith(db, and(eq(invites.workspaceId, workspace.id), eq(invites.id, id))))
      .returning();
    if (gone.length === 0) throw notFound('That invitation');
  });
}

const sharesTokenWith = (db: Db, condition: SQL | undefined) =>
  inArray(invites.tokenHash, db.select({ tokenHash: invites.tokenHash }).from(invites).where(condition));

export async function pruneInvites(db: Db, now: Date): Promise<void> {
  await pruneRows(db, invites, lt(invites.expiresAt, now));
}
