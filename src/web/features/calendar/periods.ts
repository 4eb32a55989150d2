import {
  addDays,
  addMonths,
  datesOf,
  dateWithYear,
  monthName,
  shortDate,
  weekdayOf,
} from '../../../domain/time/dates.ts';

export const VIEWS = ['month', 'week', 'agenda'] as const;
export type View = (typeof VIEWS)[number];

const AGENDA_DAYS = 14;

export interface Period {
  title: string;
  first: string;
  days: number;
  /** A date in the period before, and in the one after. */
  previous: string;
  next: string;
}

export const usualView = (): View => (matchMedia('(width < 48rem)').matches ? 'agenda' : 'month');

/** The days that a view shows around a date. Weeks start on Monday. */
export function periodOf(view: View, date: string): Period {
  if (view === 'week') return periodFrom(mondayOf(date), 7);
  if (view === 'agenda') return periodFrom(date, AGENDA_DAYS);
  const month = date.slice(0, 7);
  return {
    title: monthName(month),
    first: mondayOf(`${month}-01`),
    days: Math.ceil((weekdayOf(`${month}-01`) + datesOf(month).length) / 7) * 7,
    previous: `${addMonths(month, -1)}-01`,
    next: `${addMonths(month, 1)}-01`,
  };
}

export function periodFrom(first: string, days: number): Period {
  const last = addDays(first, days - 1);
  // One year only, so that it fits a phone's line at New Year too.
  const title = `${shortDate(first)} to ${dateWithYear(last)}`;
  return { title, first, days, previous: addDays(first, -days), next: addDays(first, days) };
}

const mondayOf = (date: string) => addDays(date, -weekdayOf(date));
