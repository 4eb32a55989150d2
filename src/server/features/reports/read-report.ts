import type { Overview } from '../../../contract/analytics.ts';
import type { Report } from '../../../contract/report-page.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { METHOD, ownFiguresNote } from '../../../domain/results/figures.ts';
import { dateWithYear } from '../../../domain/time/dates.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { readOverview } from '../analytics/results/overview.ts';
import { listResultsWithPictures } from '../analytics/results/post-results.ts';
import type { ResultsScope } from '../analytics/results/scope.ts';
import { nameCampaigns } from '../campaigns/names.ts';
import { agencyOf } from './agency.ts';

const TOP_POSTS = { sort: 'interactions', order: 'desc', offset: 0, limit: 12 } as const;

/** The one source of the page and the PDF. Its figures come from the same queries as those of Analytics. */
export async function readReport(db: Db, scope: ResultsScope, comments: string) {
  const { workspace, channelId, accounts } = scope;
  const [overview, top, agency] = await Promise.all([
    nameCampaigns(db, workspace.id).then((names) => readOverview(db, scope, names)),
    readTopPosts(db, scope),
    agencyOf(db, workspace.id),
  ]);
  const only = accounts.find(({ id }) => id === channelId);
  const report: Report = {
    workspace: workspace.name,
    timeZone: workspace.timeZone,
    account: only && `${only.name} on ${NETWORK_NAMES[only.network].short}`,
    agency: agency.name || undefined,
    comments,
    overview,
    topPosts: top.map(({ result }) => result),
    notes: notesOn(overview, workspace.timeZone),
  };
  const pictures = new Map(top.flatMap(({ result, picture }) => (picture ? [[result.id, picture]] : [])));
  return { report, pictures, logo: agency.logo };
}

export const readTopPosts = (db: Db, scope: ResultsScope) => listResultsWithPictures(db, scope, TOP_POSTS);

function notesOn({ channels, readAt }: Overview, timeZone: string): string[] {
  const apart = new Set(channels.flatMap(({ ownFiguresOnly, network }) => (ownFiguresOnly ? network : [])));
  const [day = '', time] = readAt ? toWallClock(new Date(readAt), timeZone).split('T') : [];
  return [
    ...METHOD,
    ...[...apart].map((network) => ownFiguresNote(NETWORK_NAMES[network].short)),
    ...(readAt ? [`The newest figures were read on ${dateWithYear(day)} at ${time}, ${timeZone}.`] : []),
  ];
}
