import { MONTH_WORDS, WEEKDAY_WORDS } from '../time/date-words.ts';

// How Kenyans write prices, dates and contacts, in English and Kiswahili. These are sources for regular expressions.

export const AMOUNT = String.raw`\d+(?:,\d{3})*(?:\.\d+)?(?:[kKmM]\b)?`;
export const PRICE = String.raw`(?:\b(?:KES|Kshs?|Shs?|shilingi|USD)\.?\s?|\$)${AMOUNT}(?:\s?\/[=-])?|\b${AMOUNT}\s?(?:\/[=-]|(?:bob|shillings|KES|Kshs?)\b)`;
export const PERCENT = String.raw`\b\d+(?:\.\d+)?\s?(?:%|per ?cent\b)|\basilimia \d+`;
export const PHONE = String.raw`(?:\+?\b254[ -]?|\b0)[17](?:[ -]?\d){8}\b`;
export const LINK = String.raw`(?:\bhttps?:\/\/|\bwww\.)\S*[^\s.,!?;:)"'”]|\b(?:[\w.-]{1,64}@)?[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){0,4}\.(?:com|ke|org|net|me|ly|shop|store|africa|io)\b(?:\/\S*[^\s.,!?;:)"'”])?`;
export const CLOCK_TIME = String.raw`\b\d{1,2}(?:[:.]\d\d)?\s?[ap]m\b|\b\d{1,2}:\d\d\b`;

export const MONTH = `(?:${MONTH_WORDS.flat().join('|')})`;
const DAY_OF_MONTH = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
export const SHORT_WEEKDAY = '(?:mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)';
export const WEEKDAY = String.raw`\b(?:${WEEKDAY_WORDS.flat().join('|')})s?\b`;
export const DATE = String.raw`\b${DAY_OF_MONTH} ?(?:of )?${MONTH}\b|\b${MONTH} ${DAY_OF_MONTH}\b(?![,.:]\d)`;

/** Each source and its flags as first built, so that a server can compile them ahead of their use. */
export const BUILT_PATTERNS = new Map<string, RegExp>();

/** The source must be the project's own, never a user's text. */
export function pattern(source: string, flags = 'i'): RegExp {
  const key = `${flags}/${source}`;
  const built = BUILT_PATTERNS.get(key) ?? new RegExp(source, flags);
  BUILT_PATTERNS.set(key, built);
  return built;
}

/** As `matchAll`, which would copy a large pattern and may compile it again. */
export function matchesOf(text: string, global: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = global.exec(text); match?.[0]; match = global.exec(text)) found.push(match);
  global.lastIndex = 0;
  return found;
}

/** The month (1 to 12) and the day in a text that `DATE` matched. */
export function monthAndDay(text: string): { month: number; day: number } {
  const words: string[] = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const month = MONTH_WORDS.findIndex((names) => names.some((name) => words.includes(name))) + 1;
  return { month, day: Number(/\d+/.exec(text)?.[0]) };
}
