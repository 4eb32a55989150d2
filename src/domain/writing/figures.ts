import { readPhone } from '../text/phone.ts';
import { WEEKDAY_WORDS } from '../time/date-words.ts';
import {
  AMOUNT,
  CLOCK_TIME,
  DATE,
  LINK,
  monthAndDay,
  pattern,
  PERCENT,
  PHONE,
  PRICE,
  WEEKDAY,
} from './patterns.ts';

/** A price, date, time, phone number, link or other number in a text. Two spellings of one figure share a key. */
export interface Figure {
  kind: keyof typeof KINDS;
  text: string;
  key: string;
  at: number;
}

const NUMBER_WORDS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
const ROUND_WORDS =
  'fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundreds?|thousands?|millions?|dozens?|decades?';

function amountOf(text: string): string {
  const [, digits = '', unit = ''] = /(\d[\d,]*(?:\.\d+)?)([km]\b)?/i.exec(text) ?? [];
  return String(Number(digits.replaceAll(',', '')) * ({ k: 1e3, m: 1e6 }[unit.toLowerCase()] ?? 1));
}

// Earlier kinds win, so that the digits of a link or a phone number are not also read as numbers.
const KINDS = {
  link: [LINK, (text) => text.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, '')],
  handle: [String.raw`(?<![\w.])@[a-z][\w.]*\w`, (text) => text.toLowerCase()],
  phone: [PHONE, (text) => readPhone(text) ?? text],
  price: [PRICE, (text) => `${/\$|usd/i.test(text) ? '$' : ''}${amountOf(text)}`],
  percent: [PERCENT, amountOf],
  date: [DATE, (text) => Object.values(monthAndDay(text)).join('-')],
  weekday: [
    WEEKDAY,
    (text) =>
      String(WEEKDAY_WORDS.findIndex((names) => names.includes(text.toLowerCase().replace(/s$/, '')))),
  ],
  time: [
    CLOCK_TIME,
    (text) =>
      text
        .toLowerCase()
        .replace(/[:.]00|\s/g, '')
        .replace('.', ':'),
  ],
  number: [
    String.raw`${AMOUNT}|\b(?:${NUMBER_WORDS.join('|')}|${ROUND_WORDS})\b`,
    (text) => {
      if (/\d/.test(text)) return amountOf(text);
      const small = NUMBER_WORDS.indexOf(text.toLowerCase());
      return small < 0 ? text.toLowerCase() : String(small + 2);
    },
  ],
} satisfies Record<string, [source: string, key: (text: string) => string]>;

const NAMES = Object.keys(KINDS) as Figure['kind'][];
const ANY_FIGURE = pattern(NAMES.map((kind) => `(?<${kind}>${KINDS[kind][0]})`).join('|'), 'gi');

export function findFigures(text: string): Figure[] {
  return [...text.matchAll(ANY_FIGURE)].map(({ 0: found, groups, index }) => {
    const kind = NAMES.find((name) => groups?.[name] !== undefined) ?? 'number';
    return { kind, text: found, key: KINDS[kind][1](found), at: index };
  });
}

export const isSame = (a: Figure, b: Figure): boolean => a.kind === b.kind && a.key === b.key;

/** The figures in `text` that are not among the given ones. "KES 500" is not given by "500g". */
export function figuresNotGiven(text: string, given: Figure[]): Figure[] {
  const amounts = new Set(given.flatMap(({ kind, key }) => (kind === 'price' ? [key] : [])));
  return findFigures(text).filter(
    (figure) =>
      !given.some((known) => isSame(known, figure)) && !(figure.kind === 'number' && amounts.has(figure.key)),
  );
}

/** Puts each price, phone number, date, time and link back as the user wrote it. */
export function respell(text: string, given: Figure[], { keepDates = false } = {}): string {
  const kinds = new Set(['price', 'phone', 'link', 'time', ...(keepDates ? [] : ['date'])]);
  return findFigures(text).reduceRight((mended, figure) => {
    const same = kinds.has(figure.kind) ? given.filter((known) => isSame(known, figure)) : [];
    const [original] = same;
    if (!original || same.some((known) => known.text === figure.text)) return mended;
    return mended.slice(0, figure.at) + original.text + mended.slice(figure.at + figure.text.length);
  }, text);
}
