import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { INVITE_DAYS, ROLE_WORDS, type TeammateRole } from '../../../domain/team/roles.ts';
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
import { addMember, findMember } from '../workspaces/memberships.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { workspaces } from '../workspaces/tables.ts';
import { joinedWorkspace, markOpened } from '../workspaces/workspaces.ts';
import { invites } from './tables.ts';

const PER_OWNER: RateLimit = { name: 'invite', what: 'invitations', max: 50, windowMs: DAY };

const inviteGone = () =>
  new AppError(404, 'not_found', 'This invitation was used, withdrawn or has expired. Ask for a new one.');

export async function invite(
  outer: Services,
  actor: UserActor,
  { role, email }: { role: TeammateRole; email?: string | undefined },
) {
  const { userId, workspace } = actor;
  if (email && outer.mailer) await requireConfirmed(outer, userId, 'invite someone by email');
  await limitRate(outer, actor, PER_OWNER);
  return inTransaction(outer, async (services) => {
    const { db, clock, mailer } = services;
    const currentPlan = await planOfWorkspace(services, workspace.id);
    const { people } = await seatsOf(services, currentPlan);
    const known = email ? await findUser(db, email) : undefined;
    if (known && (await findMember(db, workspace.id, known.id)))
      throw conflict('already_member', `${email} is already in ${workspace.name}.`);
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
    const { id } = await db
      .insert(invites)
      .values({ workspaceId: workspace.id, tokenHash: hashToken(token), role, email, expiresAt })
      .returning()
      .then(onlyRow);
    const path = `/join/${token}`;
    if (email && mailer) {
      const { fullName } = await getUser(db, userId);
      await queueMail(services, {
        to: email,
        subject: 'You are invited to a workspace on Chapisha',
        text: [
          `${fullName} invites you to ${workspace.name} as ${ROLE_WORDS[role].a}.`,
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
  const [found] = await db
    .select({ id: invites.id, role: invites.role, workspaceId: workspaces.id, workspace: workspaces.name })
    .from(invites)
    .innerJoin(workspaces, eq(workspaces.id, invites.workspaceId))
    .where(and(eq(invites.tokenHash, hashToken(token)), gt(invites.expiresAt, clock())));
  if (!found) throw inviteGone();
  const currentPlan = await planOfWorkspace(services, found.workspaceId);
  return { ...found, currentPlan, from: (await getUser(db, currentPlan.ownerId)).fullName };
}

export function acceptInvite(outer: Services, userId: string, token: string) {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { id, role, workspaceId, currentPlan, from } = await readInvite(services, token);
    await lockWorkspacesOf(db, currentPlan.ownerId);
    // A member who opens the link, as an owner checking it does, leaves it unused.
    if (!(await findMember(db, workspaceId, userId))) {
      const [spent] = await db.delete(invites).where(eq(invites.id, id)).returning();
      if (!spent || spent.barredIds.includes(userId)) throw inviteGone();
      for (const email of [spent.email, (await getUser(db, userId)).email])
        await endInvitesTo(db, workspaceId, email);
      const { all } = (await seatsOf(services, currentPlan)).people;
      if (!all.includes(userId) && all.length >= currentPlan.plan.people)
        throw conflict(
          'team_full',
          `${from}'s plan has no room for another person. Ask them to make room, then open this link again.`,
        );
      await addMember(db, workspaceId, userId, role);
    }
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

async function endInvitesTo(db: Db, workspaceId: string, email: string | null): Promise<void> {
  await db
    .delete(invites)
    .where(and(eq(invites.workspaceId, workspaceId), sql`lower(${invites.email}) = lower(${email})`));
}

export function openInvites({ db, clock }: Services, workspaceId: string) {
  return db
    .select()
    .from(invites)
    .where(and(eq(invites.workspaceId, workspaceId), gt(invites.expiresAt, clock())))
    .orderBy(invites.expiresAt);
}

export async function withdrawInvite(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db
    .delete(invites)
    .where(and(eq(invites.workspaceId, workspaceId), eq(invites.id, id)))
    .returning();
  if (gone.length === 0) throw notFound('That invitation');
}

export async function pruneInvites(db: Db, now: Date): Promise<void> {
  await pruneRows(db, invites, lt(invites.expiresAt, now));
}
