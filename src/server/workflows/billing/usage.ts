import type { MeterReading, Usage } from '../../../contract/usage.ts';
import { FEATURES, hasFeature, limitOf, type Feature, type Meter } from '../../../domain/billing/limits.ts';
import type { Actor } from '../../features/access/actor.ts';
import { readAllowance } from '../../features/billing/allowance.ts';
import { planOfOwner, planOfWorkspace, type OwnerPlan } from '../../features/billing/limits.ts';
import { seatsOf } from '../../features/billing/seats.ts';
import { listChannels, networksOf } from '../../features/channels/channels.ts';
import { countGalleryFiles } from '../../features/media/gallery-allowance.ts';
import type { Services } from '../../features/services.ts';

/** What the workspace's plan includes, and how much of it is used. */
export async function viewUsage(services: Services, actor: Actor) {
  const currentPlan = await planOfWorkspace(services, actor.workspace.id);
  const features = FEATURES.map((feature) => [feature, hasFeature(currentPlan.plan, feature)]);
  return {
    plan: currentPlan.tier,
    limited: currentPlan.state !== 'unlimited',
    features: Object.fromEntries(features) as Record<Feature, boolean>,
    usage: await readMeters(services, currentPlan, actor.workspace.id),
  };
}

/** How much of each of the plan's limits the user has used. Platforms are those of the fullest workspace. */
export async function usageOf(services: Services, userId: string): Promise<Usage> {
  return readMeters(services, await planOfOwner(services, userId));
}

async function readMeters(services: Services, currentPlan: OwnerPlan, workspaceId?: string): Promise<Usage> {
  const { workspaces, people } = await seatsOf(services, currentPlan);
  let platforms = 0;
  for (const id of workspaceId ? [workspaceId] : workspaces.all)
    platforms = Math.max(platforms, networksOf(await listChannels(services.db, id)).length);

  const reading = (
    meter: Meter,
    { used, resetsAt }: { used: number; resetsAt?: Date | null },
  ): MeterReading => ({
    used,
    limit: currentPlan.state === 'unlimited' ? null : limitOf(currentPlan.plan, meter).max,
    resetsAt: resetsAt?.toISOString() ?? null,
  });
  return {
    aiPosts: reading('aiPosts', await readAllowance(services, currentPlan, 'aiPosts')),
    images: reading('images', await readAllowance(services, currentPlan, 'images', countGalleryFiles)),
    autoSchedules: reading('autoSchedules', await readAllowance(services, currentPlan, 'autoSchedules')),
    platforms: reading('platforms', { used: platforms }),
    workspaces: reading('workspaces', { used: workspaces.all.length }),
    people: reading('people', { used: people.all.length }),
  };
}
