import { addDays, DAY } from '../time.ts';

// Dates here are "2027-01-05". They name no instant, so UTC only does their arithmetic.

/** Both days are included. */
export interface DateRange {
  from: string;
  to: string;
}

export const DEFAULT_RANGE_DAYS = 30;
export const MAX_RANGE_DAYS = 731;
export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const daysIn = ({ from, to }: DateRange) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

export const lastDays = (days: number, to: string): DateRange => ({ from: addDays(to, 1 - days), to });

/** As many days, ending on the day before. */
export const rangeBefore = (range: DateRange) => lastDays(daysIn(range), addDays(range.from, -1));

export function rangeProblem(range: DateRange): string | undefined {
  if (range.from > range.to) return 'The first day must not be after the last.';
  if (daysIn(range) > MAX_RANGE_DAYS) return `A range can be at most ${MAX_RANGE_DAYS} days.`;
  return undefined;
}

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, day: 'numeric', timeZone: 'UTC' });
const SHORT = format({ month: 'short' });
const WITH_YEAR = format({ month: 'short', year: 'numeric' });
const WITH_WEEKDAY = format({ month: 'short', weekday: 'short' });

/** "5 Jan". */
export const shortDate = (date: string) => SHORT.format(new Date(date));

/** "Tue 5 Jan". */
export const dayName = (date: string) => WITH_WEEKDAY.format(new Date(date));

/** "5 Jan to 3 Feb 2027". */
export function rangeName({ from, to }: DateRange): string {
  const last = WITH_YEAR.format(new Date(to));
  if (from === to) return last;
  return `${(from.slice(0, 4) === to.slice(0, 4) ? SHORT : WITH_YEAR).format(new Date(from))} to ${last}`;
}

/** "07:00". */
export const hourName = (hour: number) => `${String(hour).padStart(2, '0')}:00`;
