import { TIERS } from '../../../domain/billing/plans.ts';
import { signInRequired } from '../../infra/errors.ts';
import { planOfWorkspace, requireFeature } from '../billing/limits.ts';
import type { Services } from '../services.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';

/** Support is for a person, so it comes from the best plan among their workspaces, whichever one is open. */
export async function supportPlanOf(services: Services, userId: string) {
  const currentPlans = [];
  for (const { id } of await workspacesOf(services.db, userId))
    currentPlans.push({ workspaceId: id, ...(await planOfWorkspace(services, id)) });
  const [best] = currentPlans.toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier));
  if (!best) throw signInRequired();
  return best;
}

export async function requireSupport(
  services: Services,
  userId: string,
  feature: 'emailSupport' | 'liveChat',
): Promise<void> {
  await requireFeature(services, (await supportPlanOf(services, userId)).workspaceId, feature);
}
