import type { ScopeQuery } from '../../../contract/analytics.ts';
import { lastDays } from '../../../domain/results/range.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { UserActor } from '../../features/access/actor.ts';
import { recommend } from '../../features/analytics/advice/recommend.ts';
import { resultColumns } from '../../features/analytics/report/csv-columns.ts';
import { readComparison, readOverview } from '../../features/analytics/results/overview.ts';
import { allResults, countResults, listResults } from '../../features/analytics/results/post-results.ts';
import { readScope, type Scope } from '../../features/analytics/results/scope.ts';
import { requireFeature } from '../../features/billing/limits.ts';
import { nameCampaigns } from '../../features/campaigns/names.ts';
import type { Handlers } from '../../features/handlers.ts';
import type { Services } from '../../features/services.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { attachment } from '../../infra/http/attachment.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import { countAttempt } from '../../infra/rate-limit.ts';

const EXPORTS = { name: 'analytics-export', what: 'exports', max: 60, windowMs: 10 * MINUTE };
const TOP_POSTS = { sort: 'interactions', order: 'desc', offset: 0, limit: 10 } as const;

/** Names the workspace, and the account if there is one, so that an agency's files do not overwrite each other. */
function fileName({ workspace, channelId, accounts, range }: Scope): string {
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

export function resultHandlers(services: Services) {
  const { db, clock } = services;

  async function scopeToView({ workspace }: UserActor, query: ScopeQuery) {
    await requireFeature(services, workspace.id, 'analytics');
    return readScope(services, workspace, query);
  }

  async function scopeToExport({ workspace, userId }: UserActor, query: ScopeQuery) {
    await requireFeature(services, workspace.id, 'analyticsExport');
    await countAttempt(services, EXPORTS, userId).catch(unlessDiskFull);
    return readScope(services, workspace, query);
  }

  return {
    'GET /api/analytics/recommendations': ({ actor }) => recommend(services, actor.workspace),

    async 'GET /api/analytics/week'({ actor: { workspace } }) {
      const week = lastDays(7, dateIn(clock(), workspace.timeZone));
      return readComparison(db, await readScope(services, workspace, week));
    },

    'GET /api/analytics/overview': async ({ actor, query }) =>
      readOverview(db, await scopeToView(actor, query), await nameCampaigns(db, actor.workspace.id)),

    async 'GET /api/analytics/posts'({ actor, query }) {
      const scope = await scopeToView(actor, query);
      const [total, posts] = await Promise.all([countResults(db, scope), listResults(db, scope, query)]);
      return { total, posts };
    },

    async 'GET /api/analytics/export.csv'({ actor, query, reply }) {
      const scope = await scopeToExport(actor, query);
      const columns = resultColumns(scope, await nameCampaigns(db, actor.workspace.id));
      return sendCsv(reply, fileName(scope), columns, allResults(db, scope));
    },

    async 'GET /api/analytics/report.pdf'({ actor, query, reply }) {
      const scope = await scopeToExport(actor, query);
      const campaignNames = await nameCampaigns(db, actor.workspace.id);
      const [overview, topPosts, { drawReport }] = await Promise.all([
        readOverview(db, scope, campaignNames),
        listResults(db, scope, TOP_POSTS),
        // Most servers never make a report, and need not hold the library.
        import('../../features/analytics/report/draw-report.ts'),
      ]);
      return reply
        .type('application/pdf')
        .header('content-disposition', attachment(`${fileName(scope)}.pdf`))
        .send(drawReport({ scope, overview, topPosts, now: clock() }));
    },
  } satisfies Partial<Handlers>;
}
