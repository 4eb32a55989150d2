import { capitalise } from '../text/words.ts';
import { MONTH_WORDS, WEEKDAY_WORDS } from '../time/date-words.ts';
import { addDays, addMonths, datesOf, daysBetween, longDay, weekdayOf } from '../time/dates.ts';
import { CLOCK_TIME, matchesOf, MONTH, monthAndDay, pattern, SHORT_WEEKDAY } from '../writing/patterns.ts';
import type { Topic } from '../writing/topic.ts';
import { pricesIn, spellPrice } from './prices.ts';

/** A day that a text names. For a stretch of days, `date` is the last. */
export interface NamedDay {
  date: string;
  words: string;
  at: number;
  form: Form;
  /** It is the first day of a period, as in "from 1 Feb". */
  isStart: boolean;
}

const LONG_WEEKDAY = `(?:${WEEKDAY_WORDS.flat().join('|')}|sato)`;
const WEEKDAY = `(?:${LONG_WEEKDAY}|${SHORT_WEEKDAY})`;
const ORDINAL = String.raw`\d{1,2}(?:st|nd|rd|th)`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const CUE = '(?:on|by|till?|until|before|from|frm|ends?|this|next|last|back|opens?|closed|deadline|hadi|is)';
const YEAR = String.raw`(?:,? 20[2-4]\d\b)?`;
const TO = String.raw`(?: ?[-–] ?| (?:to|hadi|mpaka) )`;
const FORMS = {
  routine: String.raw`(?:every|each|kila) ${WEEKDAY}(?:(?:, | and | n | na | & )${WEEKDAY})*|${WEEKDAY}${TO}${WEEKDAY}(?! \d{1,2}(?:st|nd|rd|th))|24/7|(?:black|good) friday|(?:every|of every|of each) ${ORDINAL}|${ORDINAL} of (?:every|each)|tarehe \d{1,2} (?:ya )?kila`,
  dated: String.raw`(?:${WEEKDAY},? (?:the )?)?(?:(?:tarehe )?(?:${DAY}(?:${TO}| (?:and|&|na) ))?${DAY} ?(?:of )?${MONTH}|${MONTH} (?:${DAY}${TO})?${DAY}(?![,.:]\d| ?[ap]m| ?%|/))${YEAR}`,
  slashed: String.raw`(?:${WEEKDAY},? )?(?:tarehe )?(?!1/[248]\b(?!/)|3/4\b(?!/))\d{1,2}/\d{1,2}(?:/(?:20)?\d\d)?(?![/\d]| ?(?:kg|inch|acre|price))|(?<=\b${CUE} )\d/\d(?! ?(?:kg|inch|acre|price|a\b))`,
  numbered: String.raw`${WEEKDAY},? (?:the |tarehe )?${ORDINAL}|(?:${WEEKDAY},? )?tarehe \d{1,2}|${ORDINAL}(?= *(?:$|[\n.,;!)]|(?:at|by|from|to|in|and|or|we|no|only|for|call|pls|please)\b|\d))|(?<=\b(?:by|till?|until|before|ends?|deadline|(?:postponed|moved|pushed) to|resumes?(?: on)?) (?:the )?)${ORDINAL}(?! (?:floor|flr|term|week|month))`,
  weekday: String.raw`(?:(?:this|next|last|hii) (?:coming )?)${WEEKDAY}|${LONG_WEEKDAY}(?: (?:hii|ijayo))?|(?<=\b${CUE} )${SHORT_WEEKDAY}|${SHORT_WEEKDAY}(?= (?:${CLOCK_TIME}|only|night|morning))`,
  near: String.raw`(?:today|2day|tonight|tonite|tomorrow|tommorr?ow|tomorow|tmrw?|2moro|yesterday)(?:['’]?s)?|last night|leo|kesho(?: kutwa)?|jana`,
  stretch: String.raw`(?:this|next) (?:weekend|wknd|week|wk|month)|(?:wiki|wikendi|weekend) (?:hii|ijayo)|hii (?:wiki|weekend)|mwezi (?:huu|ujao)`,
};
type Form = keyof typeof FORMS;
const NAMES = Object.keys(FORMS) as Form[];
const ANY_DAY = pattern(
  String.raw`(?<![\w/@#.:-])(?:${NAMES.map((form) => `(?<${form}>${FORMS[form]})`).join('|')})\b`,
  'gi',
);
const A_WEEKDAY = pattern(String.raw`\b${WEEKDAY}\b`);
const STARTS = /\b(?:from|frm|starting|effective|since|as of|kuanzia|tangu)(?: (?:on|from|the))? $/i;
const PAST =
  /\b(?:was|were|lost|came|had|passed|died|attended|happened)\b(?:(?!\b(?:will|is|are|back|till|until|by|to|we)\b)[^\n.])*$/i;
const SWAHILI = /leo|kesho|jana|wiki|mwezi/i;
/** How long ago a date may be before it is taken to mean next year's. */
const RECENT_DAYS = 45;

export function locateDays(text: string, saidOn: string): NamedDay[] {
  const found: NamedDay[] = [];
  let month: string | undefined;
  for (const { 0: words, index: at, groups } of matchesOf(text, ANY_DAY)) {
    const form = NAMES.find((name) => groups?.[name] !== undefined) ?? 'routine';
    const isPast =
      form === 'weekday' &&
      PAST.test(text.slice(Math.max(0, at - 60), at)) &&
      !/^(?:this|next|last)/i.test(words);
    const date = dateOf(form, `${isPast ? 'last ' : ''}${words.toLowerCase()}`, saidOn, month);
    if (!date) continue;
    if (form === 'dated') month = date.slice(0, 7);
    const isStart =
      STARTS.test(text.slice(Math.max(0, at - 20), at)) && !/\d\w* ?(?:[-–]|to|hadi) ?\d/.test(words);
    found.push({ date, words, at, form, isStart });
  }
  return found;
}

/** The days that a text names, counted from the day on which it was typed. */
export const findDays = (text: string, saidOn: string): { date: string; words: string }[] =>
  locateDays(text, saidOn).map(({ date, words }) => ({ date, words }));

function dateOf(form: Form, words: string, saidOn: string, namedMonth?: string): string | undefined {
  const numbers = (words.match(/\d+/g) ?? []).map(Number);
  const weekdayWord = A_WEEKDAY.exec(words)?.[0].replace('sato', 'sat');
  const weekday = WEEKDAY_WORDS.findIndex(
    (names) => weekdayWord && names.some((name) => name.startsWith(weekdayWord)),
  );
  const isNext = /next|ijayo|ujao/.test(words);
  switch (form) {
    case 'dated': {
      const year = numbers.find((number) => number > 2000);
      return inYear(numbers.findLast((number) => number < 100) ?? 0, monthAndDay(words).month, year, saidOn);
    }
    case 'slashed': {
      const [day = 0, month = 0, year] = numbers;
      return inYear(day, month, year && 2000 + (year % 100), saidOn);
    }
    case 'numbered': {
      const months = [0, 1, 2].map((ahead) => addMonths(saidOn.slice(0, 7), ahead));
      const dates = [...(namedMonth ? [namedMonth] : []), ...months].flatMap(
        (month) => datesOf(month)[(numbers[0] ?? 0) - 1] ?? [],
      );
      const near = dates.filter((date) => daysBetween(saidOn, date) >= -3);
      return near.find((date) => weekdayOf(date) === weekday) ?? near.find((date) => date >= saidOn);
    }
    case 'weekday': {
      const ahead = (weekday - weekdayOf(saidOn) + 7) % 7;
      if (words.startsWith('last')) return addDays(saidOn, ahead - 7);
      const isThisWeek = weekday >= weekdayOf(saidOn);
      return addDays(saidOn, ahead + (isNext && isThisWeek ? 7 : 0));
    }
    case 'near':
      if (/^(?:yes|jana|last)/.test(words)) return addDays(saidOn, -1);
      if (words.endsWith('kutwa')) return addDays(saidOn, 2);
      return addDays(saidOn, /^(?:tod|2day|toni|leo)/.test(words) ? 0 : 1);
    case 'stretch':
      return /month|mwezi/.test(words)
        ? datesOf(addMonths(saidOn.slice(0, 7), isNext ? 1 : 0)).at(-1)
        : addDays(saidOn, 6 - weekdayOf(saidOn) + (isNext ? 7 : 0));
    case 'routine':
      return undefined;
  }
}

function inYear(day: number, month: number, year: number | undefined, saidOn: string): string | undefined {
  if (month < 1 || month > 12) return undefined;
  const now = Number(saidOn.slice(0, 4));
  return (year ? [year] : [now - 1, now, now + 1])
    .flatMap((each) => datesOf(`${each}-${String(month).padStart(2, '0')}`)[day - 1] ?? [])
    .find((date) => year !== undefined || daysBetween(date, saidOn) <= RECENT_DAYS);
}

/** "Friday 1 January", or "Ijumaa tarehe 1 Januari". */
export function dayName(date: string, inSwahili: boolean): string {
  if (!inSwahili) return longDay(date);
  const weekday = WEEKDAY_WORDS[weekdayOf(date)]?.[1] ?? '';
  const month = MONTH_WORDS[Number(date.slice(5, 7)) - 1]?.[1] ?? '';
  return `${capitalise(weekday)} tarehe ${Number(date.slice(8))} ${capitalise(month)}`;
}

const NEAR = pattern(`^(?:${FORMS.near})$`);
const STRETCH = pattern(`^(?:${FORMS.stretch})$`);
const NEEDS_NO_ON = /\b(?:on|by|till?|until|before|after|from|frm|for|of|since|to|starting|is)\s$/i;
/** "Order today" means whenever it is read. */
const ANY_TODAY = /\b(?:order|book|call|visit|register|apply|enrol+|join|yours|us|one|agiza|yako|tupigie) $/i;

export const meansAnyDay = (text: string, { words, at }: NamedDay): boolean =>
  /^(?:today|leo)$/i.test(words) && ANY_TODAY.test(text.slice(Math.max(0, at - 12), at));

/** The text with "tomorrow" and its like made true on the day on which it is read. */
export function sayDays(text: string, saidOn: string, day: string): string {
  if (day === saidOn) return text;
  return locateDays(text, saidOn).reduceRight((said, named) => {
    if (meansAnyDay(text, named)) return said;
    const { words, at } = named;
    const before = text.slice(0, at);
    const after = said.slice(at + words.length);
    // In "tomorrow, Friday" the day is named already.
    const isNamed = pattern(String.raw`^,? \(?(?:${WEEKDAY}|${DAY} ${MONTH})\b`).test(after);
    const now = reword(named, day, NEEDS_NO_ON.test(before.slice(-12)), isNamed);
    if (now === '') return before + after.replace(/^,? /, '');
    return (
      before + (/^\p{Lu}/u.test(words) && /(?:^|[\n.!?] ?)$/.test(before) ? capitalise(now) : now) + after
    );
  }, text);
}

function reword({ date, words }: NamedDay, day: string, hasPreposition: boolean, isNamed: boolean): string {
  const ahead = daysBetween(day, date);
  const inSwahili = SWAHILI.test(words) || /juma|alhamisi|hii|ijayo/i.test(words);
  const on = hasPreposition || inSwahili ? '' : 'on ';
  if (STRETCH.test(words)) {
    const hasBegun = /month|mwezi/i.test(words) ? day.slice(0, 7) === date.slice(0, 7) : ahead < 7;
    return hasBegun ? words.replace(/next/i, 'this').replace(/ijayo/i, 'hii').replace(/ujao/i, 'huu') : words;
  }
  if (!NEAR.test(words)) {
    const isStale = /^(?:next|last)|ijayo$/i.test(words) || (ahead < 0 && /^this|hii/i.test(words));
    return isStale && !/\d/.test(words) ? on + dayName(date, inSwahili) : words;
  }
  const isNight = /night|nite/i.test(words);
  const english = isNight ? ['last night', 'tonight', 'tomorrow night'] : ['yesterday', 'today', 'tomorrow'];
  const near = (inSwahili ? ['jana', 'leo', 'kesho'] : english)[ahead + 1];
  if (/s$/i.test(words)) return `${near ?? dayName(date, false)}'s`;
  if (near) return near;
  return isNamed ? '' : `${on}${isNight ? 'the night of ' : ''}${dayName(date, inSwahili)}`;
}

const USUAL = /\b(?:was|were|instead of|usually|normally|down from|badala ya|ilikuwa)\b:? (.+)/i;
export const DEAL =
  /\b(?:offers?|ofa|sale|discount|punguzo|promo|off|free|bure|save|deal|runs out|stocks? lasts?)\b|%/i;

/** The topic, reworded so that it is still true on a later day. */
export function asOf(topic: Topic, saidOn: string, day: string): Topic {
  if (day <= saidOn) return topic;
  const looksBack = ['thanks', 'apology', 'introduction', 'advice'].includes(topic.kind);
  const isOver = (detail: string) => {
    const days = locateDays(detail, saidOn).filter(
      (named) => named.date >= saidOn && !meansAnyDay(detail, named),
    );
    return !looksBack && days.length > 0 && days.every(({ date, isStart }) => date < day && !isStart);
  };
  const hasEnded = topic.kind === 'offer' && topic.date !== null && topic.date < day;
  const isDeal = (detail: string) => DEAL.test(detail) || USUAL.test(detail) || pricesIn(detail).length > 0;
  const current = topic.details.filter((detail) => !isOver(detail) && !(hasEnded && isDeal(detail)));
  const [usual = ''] = [topic.price, ...topic.details].flatMap((said) =>
    pricesIn(`at ${USUAL.exec(said)?.[1] ?? ''}`),
  );
  // The original words are dropped, because they would bring back what was left out.
  const keepsWords = topic.name === '' || (!hasEnded && current.length === topic.details.length);
  return {
    ...topic,
    price: hasEnded ? spellPrice(usual || (topic.listPrice ?? '')) : topic.price,
    details: current.map((detail) => sayDays(detail, saidOn, day)),
    words: keepsWords ? sayDays(topic.words, saidOn, day) : '',
  };
}
