// Dates here are "2027-01-05" and months "2027-01". They name no instant, so UTC only does their arithmetic.

export function todayIn(timeZone: string, now: Date): string {
  const parts = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(now);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
}

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function datesOf(month: string): string[] {
  const length = new Date(Date.parse(`${addMonths(month, 1)}-01`) - 1).getUTCDate();
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`);
}

/** Monday is 0. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
const MONTH = format({ month: 'long', year: 'numeric' });
const DATE = format({ weekday: 'long', day: 'numeric', month: 'long' });

export const monthName = (month: string) => MONTH.format(new Date(`${month}-01`));
export const dateName = (date: string) => DATE.format(new Date(date));
