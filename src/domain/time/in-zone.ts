import { Temporal } from 'temporal-polyfill';

/** For the server's arithmetic in a zone. The polyfill weighs 18 kB, so pages use `wall-clock.ts`. */
export function inZone(time: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time.getTime()).toZonedDateTimeISO(timeZone);
}
