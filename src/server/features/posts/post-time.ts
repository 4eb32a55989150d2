import type { Outlet } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { after, DAY, HOUR, PAST_TIME_GRACE } from '../../../domain/time/durations.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { badInput } from '../../infra/errors.ts';

const MAX_YEARS_AHEAD = 5;

/** The instant at which a post asked for at this time goes out. A time just past means now. */
export function readPostTime(text: string, timeZone: string, now: Date): Date {
  // A phone's own clock can be far out.
  if (text === 'now') return now;
  const time = parseTime(text, timeZone);
  if (!time) throw badInput('bad_time', `"${text}" is not a date and time. Write it like 2027-01-05T14:55.`);
  if (time < after(now, -PAST_TIME_GRACE))
    throw badInput('past_time', 'That time is more than an hour in the past. Pick a later one.');
  if (time > after(now, MAX_YEARS_AHEAD * 366 * DAY)) {
    throw badInput(
      'distant_time',
      `That time is more than ${MAX_YEARS_AHEAD} years away. Pick a nearer one.`,
    );
  }
  return time < now ? now : time;
}

/** When a post goes out if nobody picks a time. */
export const usualTime = (now: Date, networks: Outlet[]) =>
  after(now, Math.max(...networks.map((network) => RULES[network].defaultDelayHours)) * HOUR);
