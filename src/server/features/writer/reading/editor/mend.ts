import { locateDays } from '../../../../../domain/facts/days.ts';
import { locatePrices, pricesIn } from '../../../../../domain/facts/prices.ts';
import { capitalise } from '../../../../../domain/text/words.ts';
import { CLOCK_TIME, matchesOf, pattern, PHONE } from '../../../../../domain/writing/patterns.ts';
import { looksSwahili } from '../../../../../domain/writing/swahili.ts';
import { LONG_NAMES } from '../../spelling.ts';
import { CARRIES_ON, CONTACT, LEAVES_OPEN, NOT_A_NAME, oneOf, PAYMENT, startsWith } from '../vocabulary.ts';
import type { Marks } from './marks.ts';

// Applies the editor's corrections where it is confident enough. No figure is ever split or lost.

/** A wrong break can turn a meaning round, so one that is only likely becomes a comma. */
export const SURE = {
  breaks: 0.75,
  /** Where the break would leave a word alone. */
  beyondDoubt: 0.93,
  /** After a typed comma, or before a phone number. */
  typed: 0.45,
  /** Between two things with prices, or before a till. */
  listed: 0.08,
  pause: 0.5,
  /** Before a word that usually opens a clause, where a comma can do little harm. */
  clause: 0.03,
  colon: 0.6,
  lacks: 0.7,
  capital: 0.65,
  order: 0.8,
  /** That a whole statement is an order, and may be left out. */
  allOrder: 0.95,
};

const CAN_CLOSE = oneOf(
  'each tu pekee only free now too you it this that all off over in on next last same new please sorry iko more before after',
);
const A_WAY_TO_PAY = startsWith(PAYMENT);
const OPENS_A_CLAUSE = oneOf(`we dm inbox don'?t that'?s it'?s`);
const JOINS = /^(?:and|n|na)$/;
const PRICE_END = /^(?: (?:each|only|tu|per \w+))?[,;]?$/i;
const GOES_ON = startsWith(
  `because which instead than so_that badala ili ambao ambayo now_(?:at_)?(?:kshs?_?|kes_?)?\\d{3,}`,
);
/** The business speaks to its readers, or says what to tell them, whatever the editor makes of it. */
const CARRIES_A_MESSAGE = startsWith(
  `${CONTACT} we(?!_(?:want|need)) our you your say mention add include tell`,
);
const HOLDS_A_FACT = /\d|\b(?:free|bure|off|discount)\b/i;

const FIGURES = [
  /\d (?:each|tu|pekee)\b/gi,
  pattern(String.raw`(?:\b(?:use|is|call|text|whatsapp|piga|number) )?${PHONE}`, 'gi'),
  /\bbuy \d get \d free\b/gi,
  pattern(String.raw`(?:\b\d{1,2}(?:[ap]m)? ?[-–] ?)?(?:${CLOCK_TIME})`, 'gi'),
  /\bsaa \w+(?: (?:na (?:nusu|robo)|kamili|unusu))? (?:asubuhi|mchana|jioni|usiku)\b/gi,
  LONG_NAMES,
  /\([^)]*\)/g,
];
/** Only where a day is named matters here, and not which day it is. */
const ANY_DAY = '2030-01-01';

interface Word extends Marks {
  typed: string;
  /** The word continues a price, phone number, day, time, place or bracketed phrase. */
  isBound: boolean;
  isPrice: boolean;
}

function wordsIn(sentence: string, marks: Marks[]): Word[] {
  const prices = locatePrices(sentence);
  const figures = [
    ...prices,
    ...FIGURES.flatMap((figure) => matchesOf(sentence, figure)).map(({ 0: text, index: at }) => ({
      text,
      at,
    })),
    ...locateDays(sentence, ANY_DAY).map(({ words: text, at }) => ({ text, at })),
  ];
  const typed = [...sentence.matchAll(/\S+/g)];
  return marks.map((own, index) => {
    const { 0: word = '', index: start = 0 } = typed[index] ?? {};
    const isBound = figures.some(({ at, text }) => start > at && start < at + text.length);
    const isPrice = prices.some(({ at, text }) => start + word.length > at && start < at + text.length);
    return { ...own, typed: word, isPrice, isBound: isBound || !/[\p{L}\p{N}]/u.test(word) };
  });
}

const textOf = (words: Word[]) => words.map(({ typed }) => typed).join(' ');

const mustGoOn = (word?: Word) => LEAVES_OPEN.test(word?.typed ?? '') && !CAN_CLOSE.test(word?.typed ?? '');

const isCareful = (sentence: string) =>
  /^\p{Lu}/u.test(sentence) &&
  /[.!?]\s*$/.test(sentence) &&
  NOT_A_NAME.test(sentence.replace(/[!?]/g, '')) &&
  sentence.split(', ').every((part) => part.trim().split(' ').length <= 21);

const isPriceList = (sentence: string) =>
  /[,;] /.test(sentence) &&
  sentence.split(/[,;] /).every((part) => pricesIn(part).length > 0) &&
  !/\b(?:down|was|usually|instead)\b/i.test(sentence);

/** A statement without the order that opens a brief, or nothing if it is all an order. Whatever may hold a fact stays. */
function withoutOrder(words: Word[], isFirst: boolean): Word[] {
  const isOrder = (some: Word[], bar: number) => {
    const text = textOf(some);
    const mean = some.reduce((sum, { order }) => sum + order, 0) / some.length;
    return mean > bar && !HOLDS_A_FACT.test(text) && locateDays(text, ANY_DAY).length === 0;
  };
  if (isOrder(words, SURE.allOrder) && !CARRIES_A_MESSAGE.test(textOf(words))) return [];
  const messageAt = isFirst ? words.findIndex(({ order }) => order < 0.5) : 0;
  const lead = words.slice(0, Math.max(0, messageAt));
  return isOrder(lead, SURE.order) && !CARRIES_A_MESSAGE.test(textOf(lead))
    ? words.slice(lead.length)
    : words;
}

function mended(words: Word[], isEnglish: boolean): string {
  return words.reduce((said, { typed, spelt, isBound, breaks, comma, colon, lacks, capital }, at) => {
    const word =
      capital > SURE.capital && /^[a-z][a-z']*[,.:;!?)]*$/.test(typed)
        ? capitalise(typed)
        : isEnglish
          ? spelt
          : typed;
    const added = isEnglish && !isBound && lacks.chance > SURE.lacks ? `${lacks.words} ` : '';
    const isOpen = at > 0 && !isBound && !mustGoOn(words[at - 1]) && /[\p{L}\p{N}%=]$/u.test(said);
    const pause = breaks + comma + colon;
    const mark = !isOpen
      ? ''
      : colon > SURE.colon
        ? ':'
        : pause > (OPENS_A_CLAUSE.test(typed) ? SURE.clause : SURE.pause)
          ? ','
          : '';
    return `${said}${mark}${at > 0 ? ' ' : ''}${added}${word}`;
  }, '');
}

/** The probability that the editor must give for a statement to be split between these words. */
function barFor(said: Word[], rest: Word[], isList: boolean): number {
  const [before, after] = [textOf(said), textOf(rest.slice(0, 7))];
  const [last, prices] = [said.at(-1), locatePrices(before)];
  // Cut off after it, the number in "Pova 20" or "18k gold" would read as a price.
  const makesAPrice =
    prices.some(({ text }) => /^\d\dk?$/.test(text)) &&
    (said.length === 1 || !said.some(({ isPrice }) => isPrice));
  const isPriceless = isList && prices.length === 0;
  const isOwnPrice = prices.length === 0 && !/[,;]$/.test(before) && rest.every(({ isPrice }) => isPrice);
  if (mustGoOn(last) || makesAPrice || isPriceless || isOwnPrice || GOES_ON.test(after)) return Infinity;
  const endsInPrice = prices.some(({ at, text }) => PRICE_END.test(before.slice(at + text.length)));
  const opensItem = !rest[0]?.isPrice && rest.slice(1, 7).some(({ isPrice }) => isPrice);
  if (endsInPrice && opensItem && !CARRIES_ON.test(rest[0]?.typed.replace(JOINS, '') ?? ''))
    return SURE.listed;
  if (A_WAY_TO_PAY.test(after) && said.length > 2) return SURE.listed;
  if (/[,;]$/.test(before) || pattern(`^${PHONE}`).test(after)) return SURE.typed;
  return said.length === 1 || rest.length === 1 ? SURE.beyondDoubt : SURE.breaks;
}

/** The statements that run on in a sentence, mended. One typed with care stays whole, unless it is a list of prices. */
export function statementsOf(sentence: string, marks: Marks[]): string[] {
  const words = wordsIn(sentence, marks);
  const [isWhole, isList] = [isCareful(sentence), isPriceList(sentence)];
  const statements: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const [said = [], last] = [statements.at(-1), words[at - 1]];
    const isListed = isList && /[,;]$/.test(last?.typed ?? '');
    const chance = word.breaks + word.question;
    const startsAnOrder = word.order > SURE.order && (last?.order ?? 1) < 1 - SURE.order;
    const mayPart = !word.isBound && !isWhole && chance > SURE.listed;
    const bar = !mayPart ? 1 : startsAnOrder ? SURE.typed : barFor(said, words.slice(at), isList);
    if (
      !last ||
      chance > bar ||
      (isListed && !word.isBound && !CARRIES_ON.test(word.typed.replace(JOINS, '')))
    )
      statements.push([word]);
    else said.push(bar === Infinity || isList ? { ...word, breaks: 0, comma: 0 } : word);
  }
  return statements.flatMap((all, at) => {
    const own = withoutOrder(all, at === 0);
    const isAsked = (statements[at + 1]?.[0]?.question ?? 0) > SURE.colon;
    const text = isWhole ? textOf(own) : mended(own, !looksSwahili(textOf(own)));
    return own.length === 0 ? [] : isAsked ? text.replace(/(?<=\w),?$/, '?') : text;
  });
}
