import { after, DAY, HOUR, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { dayOf, startOf } from '../local-days.ts';

export const FIRST_READ_AGE = 30 * SECOND;
export const LAST_READ_AGE = 30 * DAY;

const FIRST_DAY = [90 * SECOND, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY];
const days = (...ages: number[]) => ages.map((age) => age * DAY);

const FREE_AGES = [...FIRST_DAY, ...days(2, 3, 4, 5, 6, 7, 14), LAST_READ_AGE];
// A post is charged once per UTC day: its first 24 hours cost two reads, and its life six.
const PAID_AGES = [...FIRST_DAY, ...days(2, 3, 7), LAST_READ_AGE];
const SPARING_AGES = [15 * MINUTE, 3 * HOUR, ...days(1, 3, 7), LAST_READ_AGE];

/** Null once the post has had its last read. Reads that were missed are not made up for. */
export function nextPostRead(publishedAt: Date, now: Date, paid = false, sparing = false): Date | null {
  const usual = paid ? PAID_AGES : FREE_AGES;
  const times = (sparing ? SPARING_AGES : usual).map((age) => after(publishedAt, age));
  return times.find((time) => time > now) ?? null;
}

/** Early tomorrow, at a minute derived from the channel's id, so that channels are not all read at once. */
export function nextFollowerRead(channelId: string, now: Date, timeZone: string): Date {
  const tomorrow = startOf(dayOf(now, timeZone).add({ days: 1 }), timeZone);
  return after(tomorrow, Number.parseInt(channelId.slice(0, 2), 16) * MINUTE);
}

export function waitAfterFailures(failures: number): number {
  return Math.min(6 * HOUR, MINUTE * 2 ** failures);
}
