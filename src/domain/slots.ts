import type { Spacing } from './brief.ts';
import { inZone } from './wall-clock.ts';

export const USUAL_BEST_HOUR = 19;
// The commute, lunch and the evening, when most people in Kenya are on their phones; best first.
const BEST_HOURS = [USUAL_BEST_HOUR, 8, 13, 21, 7, 12, 20, 9, 14];
const WAKING_DAY = { firstMinute: 6 * 60, minutes: 16 * 60 };

export interface SlotPlan {
  /** The first post's time. The others take the slots after it. */
  first: Date;
  postsPerDay: number;
  spacing: Spacing;
  timeZone: string;
  /** The workspace's own best hours, best first. "Best times" takes them before the usual ones. */
  bestHours?: number[];
}

/** The times of one platform's first `count` posts. */
export function planSlots(plan: SlotPlan, count: number): Date[] {
  const { first, postsPerDay, timeZone } = plan;
  const minutes = minutesOfDay(plan);
  const slots = [first];
  let latest = first.getTime();
  // The first post counts towards its own day, so that no day has more than was asked for.
  let room = postsPerDay - 1;
  for (let day = inZone(first, timeZone).toPlainDate(); slots.length < count; day = day.add({ days: 1 })) {
    for (const minute of minutes) {
      const plainTime = { hour: Math.floor(minute / 60), minute: minute % 60 };
      const time = day.toPlainDateTime(plainTime).toZonedDateTime(timeZone).epochMilliseconds;
      if (time <= latest || room === 0) continue;
      slots.push(new Date(time));
      latest = time;
      room -= 1;
    }
    room = postsPerDay;
  }
  return slots.slice(0, count);
}

function minutesOfDay({ postsPerDay, spacing, bestHours = [] }: SlotPlan): number[] {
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
