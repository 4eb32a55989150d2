import { and, between, inArray, isNotNull, sql } from 'drizzle-orm';
import { sumOfKnown } from '../../../../domain/results/figures.ts';
import { rangeBefore } from '../../../../domain/results/range.ts';
import type { DateRange } from '../../../../domain/time/dates.ts';
import type { Db } from '../../../infra/db/database.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { followerCounts } from '../tables.ts';
import type { ResultsScope } from './scope.ts';

type Count = [day: string, count: number];

export type Followers = Awaited<ReturnType<typeof readFollowers>>;

/** The daily counts of the range and of the one before. */
export async function readFollowers(db: Db, { range, accounts }: ResultsScope) {
  const { channelId, day, followers } = followerCounts;
  const before = rangeBefore(range);
  const rows = await db
    .select({
      channelId,
      counts: sql<Count[]>`json_agg(json_build_array(${day}, ${followers}) order by ${day})`,
      sandbox: sql<boolean>`bool_or(${followerCounts.sandbox})`,
    })
    .from(followerCounts)
    .where(
      and(inArray(channelId, idsOf(accounts)), between(day, before.from, range.to), isNotNull(followers)),
    )
    .groupBy(channelId);
  const byAccount = new Map(rows.map((row) => [row.channelId, row.counts]));

  /** An account's last count within these days. */
  function countOf(id: string, { from, to }: DateRange): number | null {
    const last = lastBy(byAccount.get(id) ?? [], to);
    return last && last[0] >= from ? last[1] : null;
  }
  const summed = accounts.filter(({ id, ownFiguresOnly }) => !ownFiguresOnly && countOf(id, range) !== null);

  return {
    countOf,
    sandbox: rows.some((row) => row.sandbox),
    /** Of the accounts counted in the range. Null unless all have a count, since a new account is not growth. */
    totalIn(days: DateRange): number | null {
      const counts = summed.map(({ id }) => countOf(id, days));
      return counts.includes(null) ? null : sumOfKnown(counts);
    },
  };
}

/** A binary search, since a long range asks this of each of its weeks. */
function lastBy(counts: Count[], day: string): Count | undefined {
  let [low, high] = [0, counts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((counts[middle]?.[0] ?? day) <= day) low = middle + 1;
    else high = middle;
  }
  return counts[low - 1];
}
