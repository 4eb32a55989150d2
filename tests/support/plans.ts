import { eq } from 'drizzle-orm';
import type { Tier } from '../../src/domain/billing/plans.ts';
import { after, DAY } from '../../src/domain/time/durations.ts';
import { grantPlan } from '../../src/server/features/billing/subscription.ts';
import { users } from '../../src/server/features/identity/tables.ts';
import { applyPlanChange } from '../../src/server/features/plan-limits/apply-plan-changes.ts';
import type { Services } from '../../src/server/features/services.ts';

/** Puts a user on a plan from now, in place of the trial, as the operator's grant does. */
export async function putOnPlan(
  { services }: { services: Services },
  { email }: { email: string },
  tier: Tier,
  days = 365,
) {
  const [user] = await services.db.select({ id: users.id }).from(users).where(eq(users.email, email));
  await grantPlan(services, { userId: user.id, tier, until: after(services.clock(), days * DAY) });
  await applyPlanChange(services, user.id);
}
