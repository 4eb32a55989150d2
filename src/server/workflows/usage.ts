import { countDistinct, inArray } from 'drizzle-orm';
import type { MeterReading, Usage } from '../../contract/usage.ts';
import { FEATURES, hasFeature, limitOf, type Feature, type Meter } from '../../domain/limits.ts';
import { readAllowance } from '../features/billing/allowance.ts';
import { ownedWorkspaces, planOfWorkspace, type OwnerStanding } from '../features/billing/limits.ts';
import { standingOf } from '../features/billing/standing.ts';
import { listChannels } from '../features/channels/channels.ts';
import { countGalleryFiles } from '../features/media/gallery-allowance.ts';
import type { Services } from '../features/services.ts';
import { memberships } from '../features/workspaces/tables.ts';
import type { Handlers } from '../infra/http/handlers.ts';

export function usageHandlers(services: Services) {
  return {
    async 'GET /api/usage'({ caller }) {
      const standing = await planOfWorkspace(services, caller.workspace.id);
      const features = FEATURES.map((feature) => [feature, hasFeature(standing.plan, feature)]);
      return {
        plan: standing.tier,
        limited: standing.state !== 'unlimited',
        features: Object.fromEntries(features) as Record<Feature, boolean>,
        usage: await readMeters(services, standing, caller.workspace.id),
      };
    },
  } satisfies Partial<Handlers>;
}

/** How much of each of the plan's limits the user has used. Platforms are those of the fullest workspace. */
export async function usageOf(services: Services, userId: string): Promise<Usage> {
  return readMeters(services, { ...(await standingOf(services, userId)), ownerId: userId });
}

async function readMeters(services: Services, standing: OwnerStanding, workspaceId?: string): Promise<Usage> {
  const { db } = services;
  const owned = (await ownedWorkspaces(db, standing.ownerId)).map(({ id }) => id);
  const [people] = await db
    .select({ count: countDistinct(memberships.userId) })
    .from(memberships)
    .where(inArray(memberships.workspaceId, owned));
  let platforms = 0;
  for (const id of workspaceId ? [workspaceId] : owned) {
    const networks = new Set((await listChannels(db, id)).map(({ network }) => network));
    platforms = Math.max(platforms, networks.size);
  }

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
    workspaces: reading('workspaces', { used: owned.length }),
    people: reading('people', { used: people?.count ?? 0 }),
  };
}
