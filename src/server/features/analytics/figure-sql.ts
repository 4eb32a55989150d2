import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { HOUR } from '../../../domain/time/durations.ts';
import { postFigures } from './tables.ts';

const { likes, comments, shares, publishedAt } = postFigures;

export const isMeasured = sql<boolean>`coalesce(${likes}, ${comments}, ${shares}) is not null`;

/** Null when the network gave none of the three. */
export const interactions = sql<number | null>`(case when ${isMeasured}
  then coalesce(${likes}, 0) + coalesce(${comments}, 0) + coalesce(${shares}, 0) end)::float8`;

export const total = (figure: SQLWrapper) => sql<number | null>`sum((${figure})::float8)`;

/**
 * The hour of publishing on the zone's clocks, counted from 1970. It holds from `start` to `end`. The
 * offsets come from our own zone rules, which the database's need not match.
 */
export function localHour(start: Date, end: Date, timeZone: string): SQL<number> {
  const [changes, offsets]: [string[], number[]] = [[], []];
  let at: Temporal.ZonedDateTime | null = new Temporal.ZonedDateTime(
    BigInt(start.getTime()) * 1_000_000n,
    timeZone,
  );
  for (; at && at.epochMilliseconds <= end.getTime(); at = at.getTimeZoneTransition('next')) {
    changes.push(at.toInstant().toString());
    offsets.push(at.offsetNanoseconds / 1e9);
  }
  const offset =
    offsets.length === 1
      ? sql`${offsets[0]}::float8`
      : sql`(${sql.param(offsets)}::float8[])[width_bucket(${publishedAt}, ${sql.param(changes)}::timestamptz[])]`;
  return sql`floor((date_part('epoch', ${publishedAt}) + ${offset}) / 3600)::int`;
}

/** Monday is 0; 1970 began on a Thursday. */
export const weekdayOfHour = (hour: number) => (Math.floor(hour / 24) + 3) % 7;

export const firstHourOf = (date: string) => Date.parse(date) / HOUR;

/** Simulated figures are never added to real ones: they count only until the workspace has had a real account. */
export const unmixed = (sandbox: SQLWrapper, workspaceId: string) =>
  sql`(not ${sandbox} or not exists (select from channels ours
    where ours.workspace_id = ${workspaceId} and not ours.sandbox and ours.network <> 'whatsapp'))`;
