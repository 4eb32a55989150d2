import { CLOCK_TIME, matchesOf, pattern, PHONE } from '../../../../../domain/writing/patterns.ts';
import { locateDays } from '../../../../../domain/facts/days.ts';
import { locatePrices } from '../../../../../domain/facts/prices.ts';
import { LONG_NAMES, respell } from '../../spelling.ts';

/** A word, or a whole price, phone number, day, time or place, which nothing may part. */
export interface Word {
  typed: string;
  at: number;
  /** In lower case and spelt out, without the marks around it. A figure is known by its kind alone. */
  plain: string;
}

const FIGURES = [
  ['PHONE', pattern(PHONE, 'g')],
  ['TIME', pattern(String.raw`(?:\b\d{1,2}(?:[ap]m)? ?[-–] ?)?(?:${CLOCK_TIME})`, 'gi')],
  ['PLACE', LONG_NAMES],
] as const;
const RATE = /^ (?:p[pm]|each|per (?:head|person|day|night|week|month|kg|kilo|piece))\b/i;
/** Only where a day is named matters here, and not which day it is. */
const ANY_DAY = '2030-01-01';
const LETTERS: Record<string, string> = { n: 'and', '&': 'and', r: 'are', u: 'you' };

export function plainOf(typed: string): string {
  const bare = typed.slice(0, 40).replace(/^[("“]+|(?<=.)[,.;:!?)"”]+$/g, '');
  const word = respell(bare).toLowerCase().replace('’', "'");
  return word.length === 1 && word in LETTERS
    ? (LETTERS[word] ?? word)
    : word.replace(/\d[\d,.]*/g, (digits) => (digits === '1' ? '1' : digits.length > 4 ? '000' : '0'));
}

export function wordsIn(sentence: string): Word[] {
  const figures = [
    ...locatePrices(sentence).map(({ text, at }) => ({
      kind: 'PRICE',
      at,
      text: text + (RATE.exec(sentence.slice(at + text.length))?.[0] ?? ''),
    })),
    ...FIGURES.flatMap(([kind, figure]) =>
      matchesOf(sentence, figure).map(({ 0: text, index: at }) => ({ kind, text, at })),
    ),
    ...locateDays(sentence, ANY_DAY).map(({ words: text, at }) => ({ kind: 'DAY', text, at })),
  ];
  const words: Word[] = [];
  let open: (typeof figures)[number] | undefined;
  for (const { 0: typed, index } of sentence.matchAll(/\S+/g)) {
    const figure = figures.find(({ at, text }) => index < at + text.length && index + typed.length > at);
    const last = words.at(-1);
    if (last && figure && figure === open) last.typed = sentence.slice(last.at, index + typed.length);
    else words.push({ typed, at: index, plain: figure?.kind ?? plainOf(typed) });
    open = figure;
  }
  return words;
}

/** Each word by itself, which is enough to tell a name and much quicker. */
export const bareWordsIn = (text: string): Word[] =>
  [...text.matchAll(/\S+/g)].map(({ 0: typed, index: at }) => ({ typed, at, plain: plainOf(typed) }));
