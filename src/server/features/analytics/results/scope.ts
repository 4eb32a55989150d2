import { and, eq, gte, lt, ne, sql } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import type { ScopeQuery } from '../../../../contract/analytics.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { DEFAULT_RANGE_DAYS, lastDays, rangeProblem } from '../../../../domain/results/range.ts';
import type { DateRange } from '../../../../domain/time/dates.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import { badInput, notFound } from '../../../infra/errors.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { unmixed } from '../figure-sql.ts';
import { startOf } from '../local-days.ts';
import { channelReads, postFigures } from '../tables.ts';

export type ResultsScope = Awaited<ReturnType<typeof readScope>>;

/** The days and accounts that a call asks about. Disconnected accounts are included, for their past posts. */
export async function readScope({ db, clock, networks }: Services, workspace: Workspace, query: ScopeQuery) {
  const { channelId, to = dateIn(clock(), workspace.timeZone) } = query;
  const range = query.from ? { from: query.from, to } : lastDays(DEFAULT_RANGE_DAYS, to);
  const problem = rangeProblem(range);
  if (problem) throw badInput('bad_range', problem);

  const { id, name, network, status } = channels;
  const rows = await db
    .select({ id, name, network: sql<Network>`${network}`, status, failures: channelReads.failures })
    .from(channels)
    .leftJoin(channelReads, eq(channelReads.channelId, id))
    .where(
      and(
        eq(channels.workspaceId, workspace.id),
        ne(network, 'whatsapp'),
        channelId ? eq(id, channelId) : unmixed(channels.sandbox, workspace.id),
      ),
    )
    .orderBy(channels.createdAt, id);
  if (channelId && rows.length === 0) throw notFound('That account');

  const accounts = rows.map((row) => ({
    ...row,
    ownFiguresOnly: networks[row.network].client?.metrics.barsDerivedFigures ?? false,
  }));
  return { workspace, range, channelId, accounts };
}

export function edgesOf({ from, to }: DateRange, timeZone: string): [start: Date, end: Date] {
  const [first, last] = [Temporal.PlainDate.from(from), Temporal.PlainDate.from(to)];
  return [startOf(first, timeZone), startOf(last.add({ days: 1 }), timeZone)];
}

export function publishedIn({ workspace, channelId }: ResultsScope, range: DateRange) {
  const [start, end] = edgesOf(range, workspace.timeZone);
  return and(
    eq(postFigures.workspaceId, workspace.id),
    gte(postFigures.publishedAt, start),
    lt(postFigures.publishedAt, end),
    channelId ? eq(postFigures.channelId, channelId) : unmixed(postFigures.sandbox, workspace.id),
  );
}
