import { WEEKDAY_WORDS } from '../time/date-words.ts';
import { pattern, SHORT_WEEKDAY } from '../writing/patterns.ts';
import { DEAL, type NamedDay } from './days.ts';
import { sentenceAround } from './passage.ts';

const WEEKDAY = `(?:${WEEKDAY_WORDS.flat().join('|')}|${SHORT_WEEKDAY})`;
const EVERY = pattern(
  String.raw`\b(?:every|each|kila) (?:(?:other|first|second|third|last) )?(?:${WEEKDAY}(?: (?:morning|afternoon|evening|night))?(?:,|,? (?:and|or|na|au|&)) )*$|\b(?:daily|every ?day|all week|kila siku),? (?:except|apart from|but|isipokuwa)(?: on)? $`,
);
const WORKING_WEEK = pattern(
  String.raw`\b(?:mon|monday|jumatatu|tue|tuesday)(?: ?[-–] ?| (?:to|through|till?|until|hadi|mpaka) )(?:fri|sat|friday|saturday|ijumaa|jumamosi)\b`,
);
const OF_HOURS = /\b(?:open|closed|hours|tunafung\w+)\b|^\W*\w+:? \d[\d:.]* ?[ap]m ?(?:[-–]|to) ?\d/i;
const ONCE = /\b(?:will|shall|tuta\w+|only|due to|because|for|holiday|special|new)\b/i;
const IN_A_TABLE = /^ ?[:–-] ?closed\W*$/i;
const PART_OF_A_NAME = /^ (?:best|school)\b/i;

/** Whether a weekday stands for that day of every week, as in opening hours. If in doubt it does not. */
export function meansEveryWeek(text: string, { words, at }: NamedDay): boolean {
  const end = at + words.length;
  const sentence = sentenceAround(text, { at, end });
  const [lead, tail] = [text.slice(sentence.at, at), text.slice(end, sentence.end)];
  if (EVERY.test(lead) || (/^last /i.test(words) && /^ of (?:the|every|each) month/i.test(tail))) return true;
  if (/\s/.test(words)) return false;
  if (IN_A_TABLE.test(tail) || (/^sunday$/i.test(words) && PART_OF_A_NAME.test(tail))) return true;
  const isOfHours = OF_HOURS.test(sentence.text) && !ONCE.test(sentence.text) && !DEAL.test(sentence.text);
  return isOfHours && WORKING_WEEK.test(text);
}

const NEXT_DAY_PROMISE =
  /\b(?:order today|agiza leo)\W+(?:and |na )?(?:get|receive|we deliver|delivered|upate|utapata)(?: (?:it|them|yours))? $/i;

/** "Order today, get it tomorrow" is true on any day. */
export const promisesNextDay = (text: string, { words, at }: NamedDay): boolean =>
  /^(?:tomorrow|kesho)$/i.test(words) && NEXT_DAY_PROMISE.test(text.slice(Math.max(0, at - 48), at));
