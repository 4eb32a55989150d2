import { addDays, daysBetween, type DateRange } from '../time/dates.ts';

export const DEFAULT_RANGE_DAYS = 30;
export const MAX_RANGE_DAYS = 731;

export const daysIn = ({ from, to }: DateRange) => daysBetween(from, to) + 1;

export const lastDays = (days: number, to: string): DateRange => ({ from: addDays(to, 1 - days), to });

/** As many days, ending on the day before. */
export const rangeBefore = (range: DateRange) => lastDays(daysIn(range), addDays(range.from, -1));

export function rangeProblem(range: DateRange): string | undefined {
  if (range.from > range.to) return 'The first day must not be after the last.';
  if (daysIn(range) > MAX_RANGE_DAYS) return `A range can be at most ${MAX_RANGE_DAYS} days.`;
  return undefined;
}

/** "07:00". */
export const hourName = (hour: number) => `${String(hour).padStart(2, '0')}:00`;
