import { and, count, eq, sql } from 'drizzle-orm';
import type { Overview, Point } from '../../../../contract/analytics.ts';
import { toTenths } from '../../../../domain/results/figures.ts';
import { daysIn, rangeBefore } from '../../../../domain/results/range.ts';
import { addDays, type DateRange } from '../../../../domain/time/dates.ts';
import type { Db } from '../../../infra/db/database.ts';
import { firstHourOf, interactions, isMeasured, localHour, total } from '../figure-sql.ts';
import { postFigures } from '../tables.ts';
import { edgesOf, publishedIn, type ResultsScope } from './scope.ts';

const MOST_DAILY_POINTS = 92;
const HOURS_IN_WEEK = 7 * 24;

const stepOf = (range: DateRange) => (daysIn(range) > MOST_DAILY_POINTS ? 7 : 1);

/** The range's figures by day or week of publishing. Steps count back from its end, so that the latest is whole. */
async function readPoints(
  db: Db,
  scope: ResultsScope,
  range: DateRange,
): Promise<Omit<Point, 'followers'>[]> {
  const step = stepOf(range);
  const lastHour = firstHourOf(addDays(range.to, 1)) - 1;
  const rows = await db
    .select({
      stepsBack: sql<number>`(${lastHour}::int - ${hourIn(scope, range)}) / ${step * 24}::int`,
      views: total(postFigures.views),
      interactions: total(interactions),
    })
    .from(postFigures)
    .where(derivableIn(scope, range))
    .groupBy(sql`1`);

  const steps = Math.ceil(daysIn(range) / step);
  return Array.from({ length: steps }, (_, index) => {
    const stepsBack = steps - 1 - index;
    const to = addDays(range.to, -stepsBack * step);
    const found = rows.find((row) => row.stepsBack === stepsBack);
    return {
      from: index === 0 ? range.from : addDays(to, 1 - step),
      to,
      views: found?.views ?? null,
      interactions: found?.interactions ?? null,
    };
  });
}

export async function readSeries(db: Db, scope: ResultsScope) {
  const [current, previous] = await Promise.all([
    readPoints(db, scope, scope.range),
    readPoints(db, scope, rangeBefore(scope.range)),
  ]);
  return current.flatMap((now, index) => (previous[index] ? { now, before: previous[index] } : []));
}

export async function readHeatMap(db: Db, scope: ResultsScope): Promise<Overview['heatMap']> {
  const mondayHour = firstHourOf('1970-01-05');
  const rows = await db
    .select({
      hourOfWeek: sql<number>`(${hourIn(scope, scope.range)} - ${mondayHour}::int) % ${HOURS_IN_WEEK}::int`,
      posts: count(),
      average: sql<number>`avg(${interactions})`,
    })
    .from(postFigures)
    .where(and(derivableIn(scope, scope.range), isMeasured))
    .groupBy(sql`1`);
  return rows
    .toSorted((a, b) => a.hourOfWeek - b.hourOfWeek)
    .map(({ hourOfWeek, posts, average }) => ({
      weekday: Math.floor(hourOfWeek / 24),
      hour: hourOfWeek % 24,
      posts,
      perPost: toTenths(average),
    }));
}

const hourIn = ({ workspace: { timeZone } }: ResultsScope, range: DateRange) =>
  localHour(...edgesOf(range, timeZone), timeZone);

const derivableIn = (scope: ResultsScope, range: DateRange) =>
  and(publishedIn(scope, range), eq(postFigures.derivable, true));
