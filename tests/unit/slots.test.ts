import { expect, it } from 'vitest';
import { planTimes } from '../../src/domain/planning/plan-times.ts';
import { parseTime, toWallClock } from '../../src/domain/time/wall-clock.ts';

function slots(first, postsPerDay, spacing, count, timeZone = 'Africa/Nairobi') {
  const times = planTimes(
    { from: parseTime(first, timeZone), startsExactly: true, postsPerDay, spacing, timeZone },
    count,
  );
  return times.map((time) => toWallClock(time, timeZone).slice(8));
}

it('spaces posts evenly round the clock, rounded down to the hour', () => {
  expect(slots('2027-01-05T00:00', 5, 'even', 6)).toEqual([
    '05T00:00',
    '05T04:00',
    '05T09:00',
    '05T14:00',
    '05T19:00',
    '06T00:00',
  ]);
});

it('uses minutes above 24 a day', () => {
  expect(slots('2027-01-05T00:00', 48, 'even', 3)).toEqual(['05T00:00', '05T00:30', '05T01:00']);
});

it('skips past slots, and counts the first post towards its day', () => {
  expect(slots('2027-01-05T14:10', 3, 'best', 3)).toEqual(['05T14:10', '05T19:00', '06T08:00']);
  expect(slots('2027-01-05T06:00', 1, 'best', 2)).toEqual(['05T06:00', '06T19:00']);
});

it('keeps the local hour across a clock change', () => {
  expect(slots('2027-03-27T19:00', 1, 'best', 3, 'Europe/London')).toEqual([
    '27T19:00',
    '28T19:00',
    '29T19:00',
  ]);
});
