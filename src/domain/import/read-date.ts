import { MONTH_WORDS } from '../time/date-words.ts';
import { DAY, MINUTE } from '../time/durations.ts';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date as it was written. It may be one that no calendar has. */
export interface WrittenDate {
  year: number;
  month: number;
  day: number;
  /** Written like 05/01/2027, and read here with the day first. */
  isOrderOpen: boolean;
  /** `09:30`, or with the offset that it named: `09:30+03:00`. */
  time: string | undefined;
}

const ZONES: Record<string, string> = { z: 'Z', utc: 'Z', gmt: 'Z', eat: '+03:00' };
const LONGEST = 80;

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|juma|alhamisi|ijumaa)[a-z]*\.?,? /;
const END = String.raw`(?=$|[ ,t])(?<rest>.*)$`;
const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]+)[-/. ](?<day>\d\d?)`,
  String.raw`(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)`,
  String.raw`(?<day>\d\d?)(?<open>[-/.]) ?(?<month>\d\d?)[-/.] ?(?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?(?: of |\. |[-/. ])?(?<month>[a-z]+)\.?,?[-/ ]?(?<year>\d{4}|\d\d)`,
  String.raw`(?<month>[a-z]+)\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4}|\d\d)`,
].map((spelling) => new RegExp(`^${spelling}${END}`));
const CLOCK =
  /^(?<hour>\d\d?)(?:[:.h]?(?<minute>\d\d)(?:[:.]\d\d(?:[.,]\d+)?)?)? ?(?:(?<half>[ap])\.? ?m\.?|(?<unit>hrs|h))? ?(?:(?:utc|gmt)?(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?|(?<zone>z|utc|gmt|eat))?$/;

const two = (figure: number | string) => String(figure).padStart(2, '0');
const plain = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** Undefined where the text is no date, or has something after it that is no time. */
export function readDate(written: string, countsFrom1904 = false): WrittenDate | undefined {
  if (written.length > LONGEST) return undefined;
  const text = plain(written).replace(WEEKDAY, '');
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return fromDayNumber(Number(text.replace(',', '.')), countsFrom1904);

  const parts = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year = '', month = '', day, open, rest = '' } = parts;
  const clock = rest.replace(/^(?:t|,? ?(?:at |[-–@] ?)?)/, '');
  const time = clock === '' ? undefined : readClock(clock);
  const monthNumber = /\d/.test(month) ? Number(month) : monthNamed(month);
  if (monthNumber === undefined || (clock !== '' && !time)) return undefined;
  return {
    year: Number(year.padStart(4, '20')),
    month: monthNumber,
    day: Number(day),
    isOrderOpen: !!open,
    time,
  };
}

/** A cell that holds only a time. */
export function readTime(written: string): string | undefined {
  if (written.length > LONGEST) return undefined;
  const text = plain(written);
  // A spreadsheet keeps a time as a share of the day. With two decimals or fewer, 0.25 and 0.5 are common.
  if (/^(?:0|0[.,]\d+|\d\.\d+e-\d+)$/.test(text) && !/^0[.,]\d0$/.test(text))
    return clockOf(Math.round((Number(text.replace(',', '.')) * DAY) / MINUTE) * MINUTE);
  // Typed as 9.30, it is kept as the number 9.3.
  if (/^\d\d?\.\d(?:\d{10,})?$/.test(text)) return readClock(Number(text).toFixed(2));
  return readClock(text) ?? readDate(text)?.time;
}

/** A workbook keeps dates and times as numbers, which its user has never seen. */
export function asShown(cell: string, countsFrom1904 = false): string {
  if (/^0[.,]\d+$/.test(cell)) return readTime(cell) ?? cell;
  const date = /^\d{5}(?:[.,]\d+)?$/.test(cell) && readDate(cell, countsFrom1904);
  return date ? [toIsoDate(date, 'day-first'), date.time].filter(Boolean).join(' ') : cell;
}

/** `2027-01-05`, or undefined where the calendar has no such day. */
export function toIsoDate(date: WrittenDate, order: DateOrder): string | undefined {
  const isSwapped = date.isOrderOpen && order === 'month-first';
  const iso = [
    date.year,
    two(isSwapped ? date.day : date.month),
    two(isSwapped ? date.month : date.day),
  ].join('-');
  return !Number.isNaN(Date.parse(iso)) && new Date(iso).toISOString().startsWith(iso) ? iso : undefined;
}

export const isAmbiguous = ({ isOrderOpen, day, month }: WrittenDate) =>
  isOrderOpen && day !== month && day <= 12 && month <= 12;

/** The order that a file's dates prove, as 31/01 does. Undefined if none proves one, or they disagree. */
export function provenOrder(dates: WrittenDate[]): DateOrder | undefined {
  const telling = dates.filter((date) => date.isOrderOpen && Math.max(date.day, date.month) > 12);
  const proven = DATE_ORDERS.filter((order) => telling.some((date) => toIsoDate(date, order)));
  return proven.length === 1 ? proven[0] : undefined;
}

function readClock(text: string): string | undefined {
  const parts = CLOCK.exec(text)?.groups;
  if (!parts) return undefined;
  const { minute, half, unit, sign, hours = '', minutes = '00', zone = '' } = parts;
  const hour = Number(parts.hour);
  // A bare "9" could be morning or night.
  if (!(minute ?? half ?? unit) || Number(minute) > 59 || hour > (half ? 12 : 23)) return undefined;
  const offset = sign ? `${sign}${two(hours)}:${minutes}` : (ZONES[zone] ?? '');
  return `${two(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour)}:${minute ?? '00'}${offset}`;
}

function monthNamed(word: string): number | undefined {
  const index = MONTH_WORDS.findIndex(
    (names) => word.length >= 3 && names.some((name) => name.startsWith(word)),
  );
  return index < 0 ? undefined : index + 1;
}

/** Excel counts days from the end of 1899, or from 1904 in workbooks of older Macs. */
function fromDayNumber(days: number, countsFrom1904: boolean): WrittenDate {
  const start = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  // To the second, since 09:30 is stored as a hair less.
  const time = new Date(start + Math.round((days * DAY) / 1000) * 1000);
  return {
    year: time.getUTCFullYear(),
    month: time.getUTCMonth() + 1,
    day: time.getUTCDate(),
    isOrderOpen: false,
    time: Number.isInteger(days) ? undefined : clockOf(time.getTime()),
  };
}

const clockOf = (milliseconds: number) => new Date(milliseconds).toISOString().slice(11, 16);
