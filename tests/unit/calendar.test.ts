import fc from 'fast-check';
import { expect, it } from 'vitest';
import { slotTimes } from '../../src/domain/posts/slot-times.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { isoTimes } from '../../src/domain/time/iso-times.ts';
import { layOutDays } from '../../src/web/features/calendar/days.ts';
import { periodOf, VIEWS } from '../../src/web/features/calendar/periods.ts';

it.each([
  ['2027-03-27', ['27T01:30', '27T09:00', '28T01:30', '28T08:00', '29T00:30', '29T08:00']],
  ['2027-10-30', ['30T00:30', '30T08:00', '31T00:30', '31T09:00', '01T01:30', '01T09:00']],
])("keeps London's slots on its clocks, each once, through the change after %s", (day, inUtc) => {
  const slots = [6, 7, 1].flatMap((weekday) => ['09:00', '01:30'].map((time) => ({ weekday, time })));
  const from = new Date(day);
  const times = slotTimes(slots, 'Europe/London', from, new Date(from.getTime() + 4 * 86_400_000));
  expect(times.map((time) => new Date(time).toISOString().slice(8, 16))).toEqual(inUtc);
});

const postAt = (wallClock: string, status = 'scheduled'): any => ({
  wallClock,
  status,
  scheduledTime: new Date(`${wallClock}+03:00`).toISOString(),
});

const daysOf = (view, posts) =>
  layOutDays({
    period: periodOf(view, '2027-01-01'),
    posts,
    accounts: [],
    statuses: undefined,
    timeZone: 'Africa/Nairobi',
    now: new Date('2027-01-01T09:00+03:00'),
    today: '2027-01-01',
  });

it.each(VIEWS)('puts a post at the edge of a year or a week on its own date in the %s', (view) => {
  const days = daysOf(view, [postAt('2027-01-01T00:30'), postAt('2027-01-03T23:30')]);
  expect(days.flatMap(({ date, posts }) => posts.map(() => date))).toEqual(['2027-01-01', '2027-01-03']);
});

it('offers the coming slots that no scheduled post has taken, and names holidays', () => {
  const [today] = daysOf('agenda', [postAt('2027-01-01T13:05'), postAt('2027-01-01T19:00', 'draft')]);
  expect(today.gaps.map(({ wallClock }) => wallClock)).toEqual(['2027-01-01T19:00']);
  expect(today.occasions).toEqual([{ name: "New Year's Day", isHoliday: true }]);
});

it('writes times in any order as toISOString does', () => {
  const isoOf = isoTimes();
  const time = fc.oneof(fc.integer({ min: -DAY, max: 2 * DAY }), fc.integer({ min: 0, max: 80_000 * DAY }));
  const agrees = fc.property(time, (at) => {
    expect(isoOf(at)).toBe(new Date(at).toISOString());
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});
