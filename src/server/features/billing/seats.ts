import { inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { ownedWorkspaces, type OwnerStanding } from './limits.ts';

export interface Seats {
  /** Ids, first those that stay active: the ones that the owner last chose to keep, then the oldest. */
  all: string[];
  /** Those past the plan's limit. They can be read, and nothing of theirs is deleted. */
  held: string[];
}

/** An owner's workspaces, and the people in them. Somebody in two of them is one person. */
export async function seatsOf({ db }: Services, { ownerId, plan }: OwnerStanding) {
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

/** Makes changes to an owner's workspaces and people take turns, until the transaction ends. */
export async function lockSeats(db: Db, ownerId: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`seats ${ownerId}`}, 0))`);
}

/** Moves a membership ahead of all the owner's others. */
export async function keepSeat(db: Db, ownerId: string, which: SQL | undefined): Promise<void> {
  const highest = db
    .select({ kept: sql`max(${memberships.kept})` })
    .from(memberships)
    .where(inArray(memberships.workspaceId, ownedWorkspaces(db, ownerId)));
  await db
    .update(memberships)
    .set({ kept: sql`(${highest}) + 1` })
    .where(which);
}
