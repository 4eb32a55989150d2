import { Temporal } from 'temporal-polyfill';

/** `2027-01-05T14:55` as the clocks of the zone show that instant. */
export function toWallClock(time: Date, timeZone: string): string {
  return inZone(time, timeZone).toPlainDateTime().toString({ smallestUnit: 'minute' });
}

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
