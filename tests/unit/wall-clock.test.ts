import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { inZone } from '../../src/domain/time/in-zone.ts';
import { parseTime, startOfDay, toWallClock } from '../../src/domain/time/wall-clock.ts';

// Changes at midnight, of half an hour, and of a whole day are among them.
const ZONES = [
  'Africa/Nairobi',
  'UTC',
  'Europe/London',
  'Africa/Cairo',
  'America/St_Johns',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Pacific/Apia',
];

const nearClockChange = fc
  .record({
    zone: fc.constantFrom(...ZONES),
    day: fc.integer({ min: 15_000, max: 22_000 }),
    quarters: fc.integer({ min: -12, max: 12 }),
  })
  .map(({ zone, day, quarters }) => {
    const start = inZone(new Date(day * DAY), zone);
    const change = start.getTimeZoneTransition('next') ?? start;
    return { zone, change, minutes: quarters * 15 };
  });

it('agrees with Temporal around clock changes', () => {
  fc.assert(
    fc.property(nearClockChange, ({ zone, change, minutes }) => {
      const time = new Date(change.epochMilliseconds + minutes * MINUTE);
      expect(toWallClock(time, zone)).toBe(inZone(time, zone).toString().slice(0, 16));
      const shown = change.toPlainDateTime().add({ minutes });
      expect(parseTime(shown.toString(), zone)?.getTime()).toBe(
        shown.toZonedDateTime(zone).epochMilliseconds,
      );
      const date = shown.toPlainDate();
      expect(startOfDay(date.toString(), zone).getTime()).toBe(date.toZonedDateTime(zone).epochMilliseconds);
    }),
    { seed: 1, numRuns: 400 },
  );
});

it.each([
  '2027-01-05T14:55Z',
  '2027-01-05 14:55:07.1239z',
  '2027-01-05T14:55:60,5+0530',
  '2027-01-05T14:55-03:30',
  '2027-01-05T14:55+01',
])('reads the offset of %s', (text) => {
  expect(parseTime(text, 'Africa/Nairobi')?.getTime()).toBe(Temporal.Instant.from(text).epochMilliseconds);
});

it.each([
  '',
  '2027-01-05',
  '2027-02-30T10:00',
  '2027-01-05T24:00',
  '2027-01-05T10:00+25:00',
  '2027-01-05T10:00 am',
])('finds no time in "%s"', (text) => expect(parseTime(text, 'UTC')).toBeUndefined());
