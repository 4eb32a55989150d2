import type { Overview } from '../../../contract/analytics.ts';
import type { Report, ReportSales } from '../../../contract/report-page.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { METHOD, ownFiguresNote } from '../../../domain/results/figures.ts';
import { hasSalesFigures, SALES_GROUPINGS, SALES_METHOD } from '../../../domain/results/sales-figures.ts';
import { dateWithYear } from '../../../domain/time/dates.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { readOverview } from '../analytics/results/overview.ts';
import { listResultsWithPictures } from '../analytics/results/post-results.ts';
import type { ResultsScope } from '../analytics/results/scope.ts';
import { readSales } from '../analytics/sales/read-sales.ts';
import { nameCampaigns } from '../campaigns/names.ts';
import type { Services } from '../services.ts';
import { agencyOf } from './agency.ts';

const TOP_POSTS = { sort: 'interactions', order: 'desc', offset: 0, limit: 12 } as const;
const SALES_ROWS = 10;

export interface ReportChoices {
  comments: string;
  showsSales: boolean;
}

/** The one source of the page and the PDF. Its figures come from the same queries as those of Analytics. */
export async function readReport(
  services: Services,
  scope: ResultsScope,
  { comments, showsSales }: ReportChoices,
) {
  const { db } = services;
  const { workspace, channelId, accounts } = scope;
  const [overview, top, agency, sales] = await Promise.all([
    nameCampaigns(db, workspace.id).then((names) => readOverview(db, scope, names)),
    readTopPosts(db, scope),
    agencyOf(db, workspace.id),
    showsSales ? readReportSales(services, scope) : undefined,
  ]);
  const only = accounts.find(({ id }) => id === channelId);
  const report: Report = {
    workspace: workspace.name,
    timeZone: workspace.timeZone,
    account: only && `${only.name} on ${NETWORK_NAMES[only.network].short}`,
    agency: agency.name || undefined,
    comments,
    overview: { ...overview, sandbox: overview.sandbox || Boolean(sales?.sandbox) },
    topPosts: top.map(({ result }) => result),
    sales,
    notes: notesOn(overview, workspace.timeZone, sales ? SALES_METHOD : []),
  };
  const pictures = new Map(top.flatMap(({ result, picture }) => (picture ? [[result.id, picture]] : [])));
  return { report, pictures, logo: agency.logo };
}

export const readTopPosts = (db: Db, scope: ResultsScope) => listResultsWithPictures(db, scope, TOP_POSTS);

async function readReportSales(services: Services, scope: ResultsScope): Promise<ReportSales | undefined> {
  const { comparison, breakDown } = await readSales(services, scope, SALES_GROUPINGS);
  if (!hasSalesFigures(comparison)) return undefined;
  const [product, network, post] = await Promise.all([
    breakDown('product', SALES_ROWS),
    breakDown('network'),
    breakDown('post', SALES_ROWS),
  ]);
  return { ...comparison, product, network, post };
}

function notesOn({ channels, readAt }: Overview, timeZone: string, onSales: string[]): string[] {
  const apart = new Set(channels.flatMap(({ ownFiguresOnly, network }) => (ownFiguresOnly ? network : [])));
  const [day = '', time] = readAt ? toWallClock(new Date(readAt), timeZone).split('T') : [];
  return [
    ...METHOD,
    ...onSales,
    ...[...apart].map((network) => ownFiguresNote(NETWORK_NAMES[network].short)),
    ...(readAt ? [`The newest figures were read on ${dateWithYear(day)} at ${time}, ${timeZone}.`] : []),
  ];
}
