import type { ScopeQuery } from '../../../contract/analytics.ts';
import type { Received } from '../../../contract/index.ts';
import { lastDays } from '../../../domain/results/range.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../../features/access/actor.ts';
import { readComparison, readOverview } from '../../features/analytics/results/overview.ts';
import { countResults, listResults } from '../../features/analytics/results/post-results.ts';
import { readScope } from '../../features/analytics/results/scope.ts';
import { readSales } from '../../features/analytics/sales/read-sales.ts';
import { requireFeature } from '../../features/billing/limits.ts';
import { nameCampaigns } from '../../features/campaigns/names.ts';
import type { Services } from '../../features/services.ts';

/** The last seven days against the seven before. Every plan includes it. */
export async function readLastWeek(services: Services, { workspace }: Actor) {
  const week = lastDays(7, dateIn(services.clock(), workspace.timeZone));
  return readComparison(services.db, await readScope(services, workspace, week));
}

export async function readResults(services: Services, { workspace }: Actor, query: ScopeQuery) {
  await requireFeature(services, workspace.id, 'analytics');
  const scope = await readScope(services, workspace, query);
  return readOverview(services.db, scope, await nameCampaigns(services.db, workspace.id));
}

export async function readPostResults(
  services: Services,
  { workspace }: Actor,
  query: Received<'GET /api/analytics/posts', 'query'>,
) {
  const { db } = services;
  await requireFeature(services, workspace.id, 'analytics');
  const scope = await readScope(services, workspace, query);
  const [total, posts] = await Promise.all([countResults(db, scope), listResults(db, scope, query)]);
  return { total, posts };
}

export async function readWhatSold(
  services: Services,
  { workspace }: Actor,
  query: Received<'GET /api/analytics/sales', 'query'>,
) {
  await requireFeature(services, workspace.id, 'analytics');
  const scope = await readScope(services, workspace, query);
  const { comparison, breakDown } = await readSales(services, scope, [query.by]);
  const breakdown = await breakDown(query.by, query.limit);
  const sandbox = comparison.sandbox || breakdown.rows.some((row) => row.sandbox);
  return { ...comparison, ...breakdown, sandbox };
}
