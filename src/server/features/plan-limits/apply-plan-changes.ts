import { takePlanChange, usersWithPlanChange } from '../billing/plan-changes.ts';
import { inTransaction, type Services } from '../services.ts';
import { fitAllToPlan } from './fit-to-plan.ts';

/** Finds the plans that time or a setting has changed, and those whose job failed. */
export async function applyDuePlanChanges(services: Services): Promise<void> {
  for (const { userId } of await usersWithPlanChange(services)) await applyPlanChange(services, userId);
}

/** It has a transaction of its own, so a failure loses no payment. The change then stays due, and the worker tries again. */
export async function applyPlanChange(outer: Services, userId: string): Promise<void> {
  await inTransaction(outer, async (services) => {
    if (await takePlanChange(services, userId)) await fitAllToPlan(services, userId);
  }).catch((error: unknown) => outer.log.error({ err: error, userId }, 'A plan could not be applied'));
}
