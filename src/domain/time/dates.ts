import { DAY } from './durations.ts';

// Dates are "2027-01-05" and months "2027-01". They name no instant, so UTC only does their arithmetic.
// Their names are written without `Intl`, whose first use costs a cheap phone a tenth of a second.

/** Both days are included. */
export interface DateRange {
  from: string;
  to: string;
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY;

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function datesOf(month: string): string[] {
  const length = daysBetween(`${month}-01`, `${addMonths(month, 1)}-01`);
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`);
}

/** Monday is 0. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

const yearOf = (date: string) => date.slice(0, 4);
const monthOf = (date: string) => MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
const dayOf = (date: string) => Number(date.slice(8));
export const weekdayName = (date: string) => WEEKDAYS[weekdayOf(date)] ?? '';

/** "January 2027". */
export const monthName = (month: string) => `${monthOf(month)} ${yearOf(month)}`;

/** "5 January". */
export const longDate = (date: string) => `${dayOf(date)} ${monthOf(date)}`;

/** "5 Jan". */
export const shortDate = (date: string) => `${dayOf(date)} ${monthOf(date).slice(0, 3)}`;

/** "5 Jan 2027". */
export const dateWithYear = (date: string) => `${shortDate(date)} ${yearOf(date)}`;

/** "Tuesday 5 January". */
export const longDay = (date: string) => `${weekdayName(date)} ${longDate(date)}`;

/** "Tue 5 Jan". */
export const shortDay = (date: string) => `${weekdayName(date).slice(0, 3)} ${shortDate(date)}`;

/** "5 Jan to 3 Feb 2027". */
export function rangeName({ from, to }: DateRange): string {
  const last = dateWithYear(to);
  if (from === to) return last;
  return `${shortDate(from)}${yearOf(from) === yearOf(to) ? '' : ` ${yearOf(from)}`} to ${last}`;
}
