import { DAY, HOUR, MINUTE, SECOND } from './durations.ts';
import { isoMinutes } from './iso-times.ts';

const WEEK = 7 * DAY;
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::([0-5]\d|60)(?:[.,](\d{1,9}))?)?([Zz]|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?$/;

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** `2027-01-05T14:55` as the clocks of the zone show that instant. */
export function toWallClock(time: Date, timeZone: string): string {
  return new Date(time.getTime() + offsetAt(time.getTime(), timeZone)).toISOString().slice(0, -8);
}

/** `2027-01-05`: the zone's date at that instant. */
export const dateIn = (time: Date, timeZone: string) => toWallClock(time, timeZone).slice(0, -6);

/** The instant that an ISO date and time names; without an offset it is read in the zone. */
export function parseTime(text: string, timeZone: string): Date | undefined {
  const [, date, time, seconds = '0', fraction = '', offset] = ISO_TIME.exec(text) ?? [];
  const minute = new Date(`${date}T${time}Z`);
  // `Date` would take 30 February for a day in March.
  if (!minute.toJSON()?.startsWith(`${date}T${time}`)) return undefined;
  const shown =
    minute.getTime() + Math.min(Number(seconds), 59) * SECOND + Number(fraction.padEnd(3, '0').slice(0, 3));
  return new Date(offset ? shown - readOffset(offset) : whenClocksShow(shown, timeZone));
}

/** The instant of `14:55` on that date in the zone. */
export function timeOn(date: string, time: string, timeZone: string): Date {
  return new Date(whenClocksShow(Date.parse(`${date}T${time}Z`), timeZone));
}

export const startOfDay = (date: string, timeZone: string) => timeOn(date, '00:00', timeZone);

/** `toWallClock` for thousands of times from `from` to `to`. It asks the zone about each only in a week with a clock change. */
export function wallClocks(timeZone: string, from: Date, to: Date): (time: number) => string {
  const weekOf = (time: number) => Math.floor((time - from.getTime()) / WEEK);
  const offsets = Array.from({ length: weekOf(to.getTime()) + 2 }, (_, week) =>
    offsetAt(from.getTime() + week * WEEK, timeZone),
  );
  const minuteOf = isoMinutes();
  return (time) => {
    const offset = offsets[weekOf(time)];
    return offset !== undefined && offset === offsets[weekOf(time) + 1]
      ? minuteOf(time + offset)
      : toWallClock(new Date(time), timeZone);
  };
}

/** As in Temporal, a time that a clock change repeats is the first, and one that it skips moves on by the gap. */
function whenClocksShow(shown: number, timeZone: string): number {
  const [before, after] = [offsetAt(shown - DAY, timeZone), offsetAt(shown + DAY, timeZone)];
  if (before === after) return shown - before;
  return shown - ([before, after].find((offset) => offsetAt(shown - offset, timeZone) === offset) ?? before);
}

/** How many milliseconds the zone's clocks are ahead of UTC at that instant. */
function offsetAt(time: number, timeZone: string): number {
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  return readOffset(format.format(time).split('GMT')[1] ?? '');
}

/** `+03:00`, `-0330` or `Z`, in milliseconds. */
function readOffset(offset: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = offset.match(/\d\d/g)?.map(Number) ?? [];
  return (offset.startsWith('+') ? 1 : -1) * (hours * HOUR + minutes * MINUTE + seconds * SECOND);
}
