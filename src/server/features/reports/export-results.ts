import type { ScopeQuery } from '../../../contract/analytics.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { readOverview } from '../analytics/results/overview.ts';
import { allResults, listResults } from '../analytics/results/post-results.ts';
import { readScope, type ResultsScope } from '../analytics/results/scope.ts';
import { requireFeature } from '../billing/limits.ts';
import { nameCampaigns } from '../campaigns/names.ts';
import type { Services } from '../services.ts';
import { resultColumns } from './csv-columns.ts';

const EXPORTS = { name: 'analytics-export', what: 'exports', max: 60, windowMs: 10 * MINUTE };
const TOP_POSTS = { sort: 'interactions', order: 'desc', offset: 0, limit: 10 } as const;

export async function exportCsv(services: Services, actor: Actor, query: ScopeQuery) {
  const { db } = services;
  const scope = await beginExport(services, actor, query);
  const columns = resultColumns(scope, await nameCampaigns(db, actor.workspace.id));
  return { name: fileName(scope), columns, rows: allResults(db, scope) };
}

export async function exportReport(services: Services, actor: Actor, query: ScopeQuery) {
  const { db, clock } = services;
  const scope = await beginExport(services, actor, query);
  const campaignNames = await nameCampaigns(db, actor.workspace.id);
  const [overview, topPosts, { drawReport }] = await Promise.all([
    readOverview(db, scope, campaignNames),
    listResults(db, scope, TOP_POSTS),
    // Most servers never make a report, and need not hold the library.
    import('./pdf/draw-report.ts'),
  ]);
  return { name: fileName(scope), pdf: drawReport({ scope, overview, topPosts, now: clock() }) };
}

async function beginExport(services: Services, actor: Actor, query: ScopeQuery) {
  await requireFeature(services, actor.workspace.id, 'analyticsExport');
  await limitRate(services, actor, EXPORTS).catch(unlessDiskFull);
  return readScope(services, actor.workspace, query);
}

/** Names the workspace, and the account if there is one, so that an agency's files do not overwrite each other. */
function fileName({ workspace, channelId, accounts, range }: ResultsScope): string {
  const only = channelId ? accounts.flatMap(({ network, name }) => [network, name]) : [];
  const words =
    [workspace.name, ...only]
      .join(' ')
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const whose = Array.from(words.join('-')).slice(0, 80).join('') || workspace.id.slice(0, 8);
  return `${whose}-results-${range.from}-to-${range.to}`;
}
