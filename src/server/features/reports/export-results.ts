import type { FastifyReply } from 'fastify';
import type { ScopeQuery } from '../../../contract/analytics.ts';
import type { SalesGrouping } from '../../../domain/results/sales-figures.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { attachment } from '../../infra/http/attachment.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { allResults } from '../analytics/results/post-results.ts';
import { readScope, type ResultsScope } from '../analytics/results/scope.ts';
import { readSales } from '../analytics/sales/read-sales.ts';
import { requireFeature } from '../billing/limits.ts';
import { nameCampaigns } from '../campaigns/names.ts';
import type { Services } from '../services.ts';
import { resultColumns, salesColumns } from './csv-columns.ts';
import { makePdf } from './make-pdf.ts';
import type { ReportChoices } from './read-report.ts';

const EXPORTS = { name: 'analytics-export', what: 'exports', max: 60, windowMs: 10 * MINUTE };

export async function beginExport(services: Services, actor: Actor, query: ScopeQuery) {
  await requireFeature(services, actor.workspace.id, 'analyticsExport');
  await limitRate(services, actor, EXPORTS).catch(unlessDiskFull);
  return readScope(services, actor.workspace, query);
}

export async function sendResultsCsv({ db }: Services, reply: FastifyReply, scope: ResultsScope) {
  const columns = resultColumns(scope, await nameCampaigns(db, scope.workspace.id));
  return sendCsv(reply, fileName(scope), columns, allResults(db, scope));
}

export async function sendSalesCsv(
  services: Services,
  reply: FastifyReply,
  scope: ResultsScope,
  by: SalesGrouping,
) {
  const { breakDown } = await readSales(services, scope, [by]);
  const { rows } = await breakDown(by);
  return sendCsv(reply, fileName(scope, `sales-by-${by}`), salesColumns(by), rows);
}

export async function sendPdf(
  services: Services,
  reply: FastifyReply,
  scope: ResultsScope,
  choices: ReportChoices,
) {
  const pdf = await makePdf(services, scope, choices);
  return reply
    .type('application/pdf')
    .header('content-disposition', attachment(`${fileName(scope)}.pdf`))
    .send(pdf);
}

/** Names the workspace, and the account if there is one, so that an agency's files do not overwrite each other. */
function fileName({ workspace, channelId, accounts, range }: ResultsScope, what = 'results'): string {
  const only = channelId ? accounts.flatMap(({ network, name }) => [network, name]) : [];
  const words =
    [workspace.name, ...only]
      .join(' ')
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const whose = firstCharacters(words.join('-'), 80) || workspace.id.slice(0, 8);
  return `${whose}-${what}-${range.from}-to-${range.to}`;
}
