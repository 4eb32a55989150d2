import type { MeterReading, Usage } from '../../../contract/usage.ts';
import { FEATURES, hasFeature, limitOf, type Feature, type Meter } from '../../../domain/billing/limits.ts';
import type { Actor } from '../../features/access/actor.ts';
import { readAllowance } from '../../features/billing/allowance.ts';
import { planOfOwner, planOfWorkspace, type OwnerStanding } from '../../features/billing/limits.ts';
import { seatsOf } from '../../features/billing/seats.ts';
import { listChannels, networksOf } from '../../features/channels/channels.ts';
import { countGalleryFiles } from '../../features/media/gallery-allowance.ts';
import type { Services } from '../../features/services.ts';

/** What the workspace's plan includes, and how much of it is used. */
export async function viewUsage(services: Services, actor: Actor) {
  const standing = await planOfWorkspace(services, actor.workspace.id);
  const features = FEATURES.map((feature) => [feature, hasFeature(standing.plan, feature)]);
  return {
    plan: standing.tier,
    limited: standing.state !== 'unlimited',
    features: Object.fromEntries(features) as Record<Feature, boolean>,
    usage: await readMeters(services, standing, actor.workspace.id),
  };
}

/** How much of each of the plan's limits the user has used. Platforms are those of the fullest workspace. */
export async function usageOf(services: Services, userId: string): Promise<Usage> {
  return readMeters(services, await planOfOwner(services, userId));
}

async function readMeters(services: Services, standing: OwnerStanding, workspaceId?: string): Promise<Usage> {
  const { workspaces, people } = await seatsOf(services, standing);
  let platforms = 0;
  for (const id of workspaceId ? [workspaceId] : workspaces.all)
    platforms = Math.max(platforms, networksOf(await listChannels(services.db, id)).length);

  const reading = (
    meter: Meter,
    { used, resetsAt }: { used: number; resetsAt?: Date | null },
  ): MeterReading => ({
    used,
    limit: standing.state === 'unlimited' ? null : limitOf(standing.plan, meter).max,
    resetsAt: resetsAt?.toISOString() ?? null,
  });
  return {
    aiPosts: reading('aiPosts', await readAllowance(services, standing, 'aiPosts')),
    images: reading('images', await readAllowance(services, standing, 'images', countGalleryFiles)),
    autoSchedules: reading('autoSchedules', await readAllowance(services, standing, 'autoSchedules')),
    platforms: reading('platforms', { used: platforms }),
    workspaces: reading('workspaces', { used: workspaces.all.length }),
    people: reading('people', { used: people.all.length }),
  };
}
