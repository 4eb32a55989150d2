import { inArray, sql } from 'drizzle-orm';
import type { SalesFigures } from '../../../../contract/analytics.ts';
import type { Db } from '../../../infra/db/database.ts';
import { inboxItems } from '../../inbox/tables.ts';
import { orderLinks, sales } from '../../sales/tables.ts';
import type { ResultsScope } from '../results/scope.ts';
import { postFigures } from '../tables.ts';
import { inboxesRead } from './coverage.ts';
import { readCounts } from './read-counts.ts';
import { figuresOf, tallyBy } from './tally-sales.ts';

/** What a row of `post_figures` has sold for, in KES. */
export const amountSold = sql<number>`(select coalesce(sum(${sales.amount}), 0) from ${sales}
  where ${sales.postId} = ${postFigures.postId} and ${sales.channelId} = ${postFigures.channelId})`;

interface Published {
  postId: string;
  channelId: string;
  publishedAt: Date;
  hasCountedLink: boolean;
}

/** Gives each published post all the taps, questions and sales that it has had on its account. */
export async function addSales<Row extends Published>(
  db: Db,
  scope: ResultsScope,
  rows: Row[],
): Promise<(Row & { sold: SalesFigures })[]> {
  const postIds = rows.map(({ postId }) => postId);
  const [inboxes, counts] = await Promise.all([
    inboxesRead(db, scope),
    readCounts(
      db,
      scope,
      {
        taps: inArray(orderLinks.postId, postIds),
        sales: inArray(sales.postId, postIds),
        questions: inArray(inboxItems.postId, postIds),
      },
      ['post'],
    ),
  ]);
  const byKey = new Map(tallyBy('delivery', counts).map((tally) => [tally.key, tally]));
  return rows.map((row) => ({
    ...row,
    sold: figuresOf(byKey.get(`${row.postId} ${row.channelId}`), {
      tap: row.hasCountedLink,
      ask: inboxes.some(({ id, since }) => id === row.channelId && since <= row.publishedAt),
    }),
  }));
}
