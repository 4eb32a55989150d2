import { datesOf, monthName, rangeName, type DateRange } from '../time/dates.ts';

export const MAX_AGENCY_NAME_LENGTH = 80;
export const MAX_COMMENTS_LENGTH = 3000;
export const MAX_RECIPIENTS = 5;
export const REPORT_LINK_DAYS = { usual: 90, most: 365 };
/** The longest side of an agency's logo, in pixels. */
export const LOGO_SIDE = 480;

/** When the monthly report goes, in the workspace's zone. By then the month's last posts have had two days. */
export const MAILING = { day: '03', time: '08:00' };

export const SANDBOX_WARNING =
  'Sandbox figures: this report holds simulated results, not those of a real network.';

export const AS_RECORDED = 'Sales are as the business recorded them.';

export function wholeMonth(month: string): DateRange {
  return { from: `${month}-01`, to: `${month}-${datesOf(month).length}` };
}

/** "January 2027" for a whole month, and its days for any other range. */
export function periodName(range: DateRange): string {
  const month = range.from.slice(0, 7);
  const { from, to } = wholeMonth(month);
  return range.from === from && range.to === to ? monthName(month) : rangeName(range);
}
