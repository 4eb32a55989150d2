import { and, between, eq, gte, isNull, lt, ne, notExists, or, type SQL } from 'drizzle-orm';
import type { DateRange } from '../../../../domain/time/dates.ts';
import type { Db } from '../../../infra/db/database.ts';
import { channels } from '../../channels/tables.ts';
import { inboxItems } from '../../inbox/tables.ts';
import { linkTaps, orderLinks, sales } from '../../sales/tables.ts';
import { edgesOf, type ResultsScope } from '../results/scope.ts';

/** Which rows of each table to add up. Without `views`, none are. */
export interface Counted {
  taps: SQL | undefined;
  sales: SQL | undefined;
  questions: SQL | undefined;
  views?: SQL | undefined;
}

/** What happened on these days, whenever its post went out. */
export function happenedIn(db: Db, scope: ResultsScope, range: DateRange): Counted {
  const { workspace, channelId } = scope;
  const [start, end] = edgesOf(range, workspace.timeZone);
  const onTheseDays = (table: typeof linkTaps | typeof sales) =>
    and(eq(table.workspaceId, workspace.id), between(table.day, range.from, range.to));
  return {
    taps: and(onTheseDays(linkTaps), creditedTo(db, scope, orderLinks)),
    sales: and(onTheseDays(sales), creditedTo(db, scope, sales)),
    questions: and(
      eq(inboxItems.workspaceId, workspace.id),
      gte(inboxItems.writtenAt, start),
      lt(inboxItems.writtenAt, end),
      channelId ? eq(inboxItems.channelId, channelId) : undefined,
    ),
  };
}

/** A link in a bio names only its network, so it is an account's if the workspace has no other there. */
export function creditedTo(
  db: Db,
  { workspace, channelId, accounts: [account] }: ResultsScope,
  table: typeof orderLinks | typeof sales,
): SQL | undefined {
  if (!channelId || !account) return undefined;
  const others = db
    .select({ id: channels.id })
    .from(channels)
    .where(
      and(
        eq(channels.workspaceId, workspace.id),
        eq(channels.network, account.network),
        ne(channels.id, channelId),
        ne(channels.status, 'disconnected'),
      ),
    );
  const fromItsBio = and(isNull(table.channelId), eq(table.network, account.network), notExists(others));
  return or(eq(table.channelId, channelId), fromItsBio);
}
