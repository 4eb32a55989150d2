import { Temporal } from 'temporal-polyfill';
import { addDays } from '../time/dates.ts';
import { DAY, MINUTE } from '../time/durations.ts';
import { dateIn, startOfDay } from '../time/wall-clock.ts';
import type { Spacing } from './brief.ts';

export const USUAL_BEST_HOUR = 19;
// The commute, lunch and the evening, when most people in Kenya are on their phones; best first.
export const BEST_HOURS = [USUAL_BEST_HOUR, 8, 13, 21, 7, 12, 20, 9, 14];
const WAKING_DAY = { firstMinute: 6 * 60, minutes: 16 * 60 };

export interface TimePlan {
  /** No post comes before it. */
  from: Date;
  /** The first post is at `from` itself, and the others take the times after it. */
  startsExactly: boolean;
  postsPerDay: number;
  spacing: Spacing;
  timeZone: string;
  /** The workspace's own best hours, best first. "Best times" takes them before the usual ones. */
  bestHours?: number[];
}

/** The times of a plan's first `count` posts. */
export function planTimes(plan: TimePlan, count: number): Date[] {
  const { from, startsExactly, postsPerDay, timeZone } = plan;
  const minutes = minutesOfDay(plan);
  const times = startsExactly ? [from] : [];
  let latest = from.getTime() - (startsExactly ? 0 : 1);
  // The first post counts towards its own day, so that no day has more than was asked for.
  let room = postsPerDay - times.length;
  for (let day = dateIn(from, timeZone); times.length < count; day = addDays(day, 1)) {
    for (const time of timesOn(day, minutes, timeZone)) {
      if (time <= latest || room === 0) continue;
      times.push(new Date(time));
      latest = time;
      room -= 1;
    }
    room = postsPerDay;
  }
  return times.slice(0, count);
}

/** The instants of these minutes of a day. Asking the zone is slow, so each is asked only when the clocks change. */
export function timesOn(day: string, minutes: number[], timeZone: string): number[] {
  const start = startOfDay(day, timeZone).getTime();
  if (startOfDay(addDays(day, 1), timeZone).getTime() - start === DAY)
    return minutes.map((minute) => start + minute * MINUTE);
  return minutes.map((minute) => {
    const plainTime = { hour: Math.floor(minute / 60), minute: minute % 60 };
    return Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  });
}

function minutesOfDay({ postsPerDay, spacing, bestHours = [] }: TimePlan): number[] {
  const each = (minuteOf: (index: number) => number) =>
    Array.from({ length: postsPerDay }, (_, index) => minuteOf(index));
  if (spacing === 'even') {
    return postsPerDay <= 24
      ? each((index) => Math.floor((index * 24) / postsPerDay) * 60)
      : each((index) => Math.floor((index * 24 * 60) / postsPerDay));
  }
  if (postsPerDay > BEST_HOURS.length) {
    return each((index) => WAKING_DAY.firstMinute + Math.floor((index * WAKING_DAY.minutes) / postsPerDay));
  }
  return bestHoursOfDay(bestHours, postsPerDay).map((hour) => hour * 60);
}

/** The hours for this many posts a day, earliest first. The workspace's own best are taken before the usual ones. */
export function bestHoursOfDay(own: number[], count: number): number[] {
  return [...new Set([...own, ...BEST_HOURS])].slice(0, count).toSorted((a, b) => a - b);
}
