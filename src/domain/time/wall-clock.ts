import { Temporal } from 'temporal-polyfill';
import { after, DAY, isoTimes } from './durations.ts';

const WEEK = 7 * DAY;

/** `2027-01-05T14:55` as the clocks of the zone show that instant. */
export function toWallClock(time: Date, timeZone: string): string {
  return inZone(time, timeZone).toPlainDateTime().toString({ smallestUnit: 'minute' });
}

/** `2027-01-05`: the zone's date at that instant. */
export const dateIn = (time: Date, timeZone: string) => inZone(time, timeZone).toPlainDate().toString();

/** The instant that an ISO date and time names; without an offset it is read in the zone. */
export function parseTime(text: string, timeZone: string): Date | undefined {
  if (!/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[^[]*$/.test(text)) return undefined;
  try {
    const hasOffset = /(?:Z|[+-]\d\d:?\d\d)$/i.test(text);
    const time = hasOffset
      ? Temporal.Instant.from(text)
      : Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone);
    return new Date(time.epochMilliseconds);
  } catch {
    return undefined;
  }
}

export function inZone(time: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time.getTime()).toZonedDateTimeISO(timeZone);
}

export function startOfDay(date: string, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds);
}

/** `toWallClock` for thousands of times from `from` to `to`. It asks the zone about each only in a week with a clock change. */
export function wallClocks(timeZone: string, from: Date, to: Date): (time: number) => string {
  const weekOf = (time: number) => Math.floor((time - from.getTime()) / WEEK);
  const offsets = Array.from(
    { length: weekOf(to.getTime()) + 2 },
    (_, week) => inZone(after(from, week * WEEK), timeZone).offsetNanoseconds / 1e6,
  );
  const isoOf = isoTimes();
  return (time) => {
    const offset = offsets[weekOf(time)];
    return offset !== undefined && offset === offsets[weekOf(time) + 1]
      ? isoOf(time + offset).slice(0, 16)
      : toWallClock(new Date(time), timeZone);
  };
}
