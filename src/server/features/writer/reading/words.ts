import { CLOCK_TIME, matchesOf, pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { locateDays } from '../days.ts';
import { locatePrices } from '../prices.ts';
import { respell } from '../tidy.ts';
import { STANDS_ALONE } from './cues.ts';

type Figure = 'price' | 'phone' | 'day' | 'time';

export interface Word {
  typed: string;
  /** In lower case and spelt out, without the marks around it. */
  plain: string;
  figure: Figure | undefined;
  /** The same for all the words of one phrase that stands alone. */
  phrase?: number;
}

/** A sentence's words, each marked with the figure or stock phrase that it is part of. */
export function wordsIn(sentence: string, saidOn: string): Word[] {
  const spans = (figure: Figure, found: { text: string; at: number }[]) =>
    found.map(({ text, at }) => ({ figure, at, end: at + text.length }));
  const matching = (source: string) =>
    matchesOf(sentence, pattern(source, 'gi')).map((match) => ({ text: match[0], at: match.index }));
  const figures = [
    ...spans('phone', matching(String.raw`${PHONE}|(?<=\b(?:till|pochi)(?: no| number)?:? )\d{5,}`)),
    ...spans('price', locatePrices(sentence)),
    ...spans(
      'day',
      locateDays(sentence, saidOn).map(({ words, at }) => ({ text: words, at })),
    ),
    ...spans('time', matching(CLOCK_TIME)),
  ];
  const words = [...sentence.matchAll(/\S+/g)].map(({ 0: typed, index }): Word => ({
    typed,
    plain: respell(typed.replace(/^[("“]+|(?<=.)[,.;:!?)"”]{1,9}$/g, ''))
      .toLowerCase()
      .replace(/^[nru]$/, (letter) => ({ n: 'and', r: 'are' })[letter] ?? 'you'),
    figure: figures.find(({ at, end }) => index < end && index + typed.length > at)?.figure,
  }));
  const plain = plainOf(words);
  for (const { 0: phrase, index } of matchesOf(plain, STANDS_ALONE)) {
    const from = plain.slice(0, index).split(' ').length - 1;
    const own = words.slice(from, from + phrase.split(' ').length);
    if (!own.some(({ figure }) => figure)) for (const word of own) word.phrase = index;
  }
  return words;
}

export const plainOf = (words: Word[]) => words.map(({ plain }) => plain).join(' ');

export const holds = (words: Word[], figure: Figure) => words.some((word) => word.figure === figure);
