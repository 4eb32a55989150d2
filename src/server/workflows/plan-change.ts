import { standingOf } from '../features/billing/standing.ts';
import type { Services } from '../features/services.ts';

/** Runs in a transaction whenever the plan in force may have changed, so it must be safe to repeat. */
export async function onPlanChange(services: Services, userId: string): Promise<void> {
  const { tier, state } = await standingOf(services, userId);
  services.log.debug({ userId, tier, state }, 'A plan is in force');
}
