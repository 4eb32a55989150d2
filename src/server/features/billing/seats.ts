import { and, eq, inArray, sql } from 'drizzle-orm';
import { describeLimit, tierThatLifts } from '../../../domain/billing/limits.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { UserActor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { ownedWorkspaces, type MemberWorkspace } from '../workspaces/workspaces.ts';
import { PlanLimitError, planOfOwner, planOfWorkspace, type OwnerPlan } from './limits.ts';

export interface Seats {
  /** Ids, first those that stay active: the ones that the owner last chose to keep, then the oldest. */
  all: string[];
  /** Those past the plan's limit. They can be read, and nothing of theirs is deleted. */
  held: string[];
}

/** An owner's workspaces, and the people in them. Somebody in two of them is one person. */
export async function seatsOf({ db }: Services, { ownerId, plan }: OwnerPlan) {
  const rows = await db
    .select()
    .from(memberships)
    .where(inArray(memberships.workspaceId, ownedWorkspaces(db, ownerId)))
    .orderBy(sql`${memberships.kept} desc`, memberships.position);
  const seats = (ids: string[], max: number): Seats => ({ all: ids, held: ids.slice(max) });
  return {
    workspaces: seats(
      rows.filter(({ userId }) => userId === ownerId).map(({ workspaceId }) => workspaceId),
      plan.workspaces,
    ),
    people: seats([...new Set([ownerId, ...rows.map(({ userId }) => userId)])], plan.people),
  };
}

/** The ids of those of a user's workspaces in which they can only read. Each owner's plan is read once. */
export async function readOnlyAmong(
  services: Services,
  userId: string,
  all: MemberWorkspace[],
): Promise<string[]> {
  // Everyone owns a workspace, and every plan has room for one.
  if (all.length === 1) return [];
  const ids = idsOf(all);
  const owners = await services.db
    .selectDistinct({ id: memberships.userId })
    .from(memberships)
    .where(and(inArray(memberships.workspaceId, ids), eq(memberships.role, 'owner')));
  const readOnly: string[] = [];
  for (const owner of owners) {
    const { workspaces, people } = await seatsOf(services, await planOfOwner(services, owner.id));
    readOnly.push(...(people.held.includes(userId) ? workspaces.all : workspaces.held));
  }
  return ids.filter((id) => readOnly.includes(id));
}

/** Refuses a change by someone whom the owner's plan has no room for, or in a workspace that it has none for. */
export async function requireActiveSeat(services: Services, actor: UserActor): Promise<void> {
  // Every plan has room for an owner and one workspace, so most calls need no query.
  if (actor.role === 'owner' && actor.isOnlyWorkspace) return;
  const refusal = await whyReadOnly(services, actor);
  if (refusal) throw refusal;
}

/** Why the owner's plan lets this user only read in this workspace, if it does. */
export async function whyReadOnly(
  services: Services,
  { userId, workspace }: Pick<UserActor, 'userId' | 'workspace'>,
) {
  const currentPlan = await planOfWorkspace(services, workspace.id);
  const { tier, plan, ownerId } = currentPlan;
  const seats = await seatsOf(services, currentPlan);
  const meter = seats.workspaces.held.includes(workspace.id) ? 'workspaces' : 'people';
  if (meter === 'people' && !seats.people.held.includes(userId)) return undefined;

  const used = seats[meter].all.length;
  const effect =
    meter === 'people'
      ? `you can only read in ${workspace.name}`
      : `${workspace.name} is read-only and its posts wait`;
  const message = `The ${plan.name} plan includes ${describeLimit(plan, meter)}, so ${effect}. Nothing is deleted.`;
  return new PlanLimitError(ownerId, message, {
    name: meter,
    plan: tier,
    max: plan[meter],
    used,
    resetsAt: null,
    liftedBy: tierThatLifts(tier, meter, used),
  }).wordedFor(userId);
}
