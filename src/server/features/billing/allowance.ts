import { and, eq, inArray, sql, sum } from 'drizzle-orm';
import { limitOf, type Allowance } from '../../../domain/billing/limits.ts';
import { TIERS } from '../../../domain/billing/plans.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { inZone } from '../../../domain/time/in-zone.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockName } from '../../infra/db/lock-name.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { allowanceUse } from './allowance-tables.ts';
import { planOfWorkspace, requireRoom, type OwnerPlan } from './limits.ts';

interface Claim {
  workspaceId: string;
  allowance: Allowance;
  count: number;
  /** Take what is left when that is less than `count`, and refuse only when nothing is. */
  partial?: boolean;
  /** For the refusal: what the user can do without paying. */
  advice?: string;
  /** Counts what the owner has now, for a plan that limits the total and not the period. */
  countHeld?: (db: Db, ownerId: string) => Promise<number>;
}

/** Takes from the owner's allowance, or refuses with a 402. In a transaction, a rollback gives it back. */
export function reserve(outer: Services, claim: Claim): Promise<void> {
  return withWorkspaceLock(outer, claim.workspaceId, async (services) => {
    const { db, clock } = services;
    const { allowance } = claim;
    const currentPlan = await planOfWorkspace(services, claim.workspaceId);
    const userId = currentPlan.ownerId;
    // Locked by name, because an owner's workspaces share the allowance and its row may not exist yet.
    await lockName(db, `allowance ${userId}`);
    const count = await grantable(services, currentPlan, claim);

    const plan = currentPlan.state === 'trial' ? ('trial' as const) : currentPlan.tier;
    const key = { userId, allowance, period: periodOf(allowance, clock()).period, plan };
    await db
      .insert(allowanceUse)
      .values({ ...key, used: count })
      .onConflictDoUpdate({
        target: [allowanceUse.userId, allowanceUse.allowance, allowanceUse.period, allowanceUse.plan],
        set: { used: sql`${allowanceUse.used} + ${count}` },
      });
  });
}

/** How much `reserve` would take now, without taking it: a check before slow or costly work. */
export async function checkAllowance(services: Services, claim: Claim): Promise<number> {
  return grantable(services, await planOfWorkspace(services, claim.workspaceId), claim);
}

/** Use on the trial or on a higher plan is not counted, so that a newly bought plan is never used up. */
export async function readAllowance(
  { db, clock }: Services,
  { ownerId, tier, plan, state }: OwnerPlan,
  allowance: Allowance,
  countHeld?: Claim['countHeld'],
): Promise<{ used: number; resetsAt: Date | null }> {
  if (countHeld && limitOf(plan, allowance).per === 'total')
    return { used: await countHeld(db, ownerId), resetsAt: null };

  const { period, resetsAt } = periodOf(allowance, clock());
  const plans = state === 'trial' ? (['trial'] as const) : TIERS.slice(0, TIERS.indexOf(tier) + 1);
  const [row] = await db
    .select({ used: sum(allowanceUse.used) })
    .from(allowanceUse)
    .where(
      and(
        eq(allowanceUse.userId, ownerId),
        eq(allowanceUse.allowance, allowance),
        eq(allowanceUse.period, period),
        inArray(allowanceUse.plan, plans),
      ),
    );
  return { used: Number(row?.used ?? 0), resetsAt };
}

async function grantable(services: Services, currentPlan: OwnerPlan, claim: Claim): Promise<number> {
  const { allowance, count, partial, countHeld } = claim;
  const { max } = limitOf(currentPlan.plan, allowance);
  if (max === null) return count;
  const { used, resetsAt } = await readAllowance(services, currentPlan, allowance, countHeld);
  const wanted = partial && used < max ? Math.min(count, max - used) : count;
  const advice = claim.advice ?? (resetsAt ? undefined : 'You can delete some to make room.');
  requireRoom(currentPlan, allowance, { used, wanted, resetsAt, advice });
  return wanted;
}

/** Nairobi's calendar month, or its week from Monday. */
function periodOf(allowance: Allowance, now: Date) {
  const today = inZone(now, DEFAULT_TIME_ZONE).startOfDay();
  const weekly = allowance === 'autoSchedules';
  const start = weekly ? today.subtract({ days: today.dayOfWeek - 1 }) : today.with({ day: 1 });
  const end = start.add(weekly ? { weeks: 1 } : { months: 1 });
  return { period: start.toPlainDate().toString(), resetsAt: new Date(end.epochMilliseconds) };
}
