import type { FastifyReply } from 'fastify';
import type { ScopeQuery } from '../../../contract/analytics.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { attachment } from '../../infra/http/attachment.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { allResults } from '../analytics/results/post-results.ts';
import { readScope, type ResultsScope } from '../analytics/results/scope.ts';
import { requireFeature } from '../billing/limits.ts';
import { nameCampaigns } from '../campaigns/names.ts';
import type { Services } from '../services.ts';
import { resultColumns } from './csv-columns.ts';
import { makePdf } from './make-pdf.ts';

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

export async function sendPdf(
  services: Services,
  reply: FastifyReply,
  scope: ResultsScope,
  comments: string,
) {
  const pdf = await makePdf(services, scope, comments);
  return reply
    .type('application/pdf')
    .header('content-disposition', attachment(`${fileName(scope)}.pdf`))
    .send(pdf);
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
  const whose = firstCharacters(words.join('-'), 80) || workspace.id.slice(0, 8);
  return `${whose}-results-${range.from}-to-${range.to}`;
}
