import { capitalise } from '../text/words.ts';
import { MONTH_WORDS, WEEKDAY_WORDS } from '../time/date-words.ts';
import { addDays, longDate, weekdayOf, type DateRange } from '../time/dates.ts';
import { MONTH, pattern, SHORT_WEEKDAY } from '../writing/patterns.ts';
import { dayName, locateDays, type NamedDay } from './days.ts';
import { applyEdits } from './passage.ts';
import { firstDayOf, isAbsolute, locateParticularDays, spanOf } from './stated-days.ts';

const PIECE = pattern(
  String.raw`\b(?<weekday>${WEEKDAY_WORDS.flat().join('|')}|${SHORT_WEEKDAY})\b|(?<month>${MONTH})\b|(?<year>20\d\d)|\d{1,2}(?<ordinal>st|nd|rd|th)?`,
  'gi',
);
const IN_SWAHILI = /tarehe|juma|alhamisi|leo|kesho|jana|wiki|mwezi|hii/i;

function ordinal(day: number): string {
  return `${day}${(day % 100 < 11 || day % 100 > 13 ? ['th', 'st', 'nd', 'rd'][day % 10] : undefined) ?? 'th'}`;
}

/** Another month or weekday, in the language, length and case of the one that it replaces. */
function nameLike(old: string, all: string[][], index: number): string {
  const column = all.map((names) => names.indexOf(old.toLowerCase())).find((at) => at >= 0);
  const [english = '', swahili = ''] = all[index] ?? [];
  const name = column === 0 ? english : column === 1 ? swahili : english.slice(0, 3);
  if (old === old.toUpperCase()) return name.toUpperCase();
  return old === old.toLowerCase() ? name : capitalise(name);
}

/** Another date, spelt as these words spell theirs. */
export function spellLike({ words, form }: NamedDay, date: string): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  if (form === 'near' || form === 'stretch' || form === 'weekday')
    return dayName(date, IN_SWAHILI.test(words));
  let numbers = 0;
  return words.replace(
    PIECE,
    (old: string, weekday?: string, named?: string, long?: string, nth?: string) => {
      if (weekday) return nameLike(old, WEEKDAY_WORDS, weekdayOf(date));
      if (named) return nameLike(old, MONTH_WORDS, month - 1);
      if (long) return String(year);
      const number = form === 'slashed' ? ([day, month, year % 100][numbers++] ?? 0) : day;
      return nth ? ordinal(number) : String(number).padStart(/\b0\d/.test(words) ? 2 : 1, '0');
    },
  );
}

/** A move of the days from `from` to `to`. */
export interface Shift extends DateRange {
  days: number;
}

/**
 * The text with each of those days moved. It was written to be read on `saidOn`, and will be read on
 * `readOn`. Words such as "tomorrow" stay if they then mean the moved day.
 */
export function shiftDays(text: string, { days, from, to }: Shift, saidOn: string, readOn: string): string {
  const edits = locateParticularDays(text, saidOn).flatMap((named) => {
    const { words } = named;
    const date = addDays(named.date, days);
    if (named.date < from || named.date > to) return [];
    if (!isAbsolute(named) && locateDays(words, readOn)[0]?.date === date) return [];
    const needsUntil =
      named.form === 'stretch' && !/\b(?:ends?|until|till|by|hadi) $/i.test(text.slice(0, named.at));
    const first = named.form === 'dated' || named.form === 'stretch' ? firstDayOf(words, saidOn, null) : null;
    const said = first
      ? rangeLike(named, addDays(first, days), date)
      : `${needsUntil ? 'until ' : ''}${spellLike(named, date)}`;
    return { ...spanOf(named), text: /^\p{Lu}/u.test(words) ? capitalise(said) : said };
  });
  return applyEdits(text, edits);
}

function rangeLike(named: NamedDay, first: string, last: string): string {
  if (named.form !== 'dated' || first.slice(0, 7) !== last.slice(0, 7))
    return `${longDate(first)} ${IN_SWAHILI.test(named.words) ? 'hadi' : 'to'} ${longDate(last)}`;
  const [, opening = '', rest = ''] = /^(.*?\d\w{0,2})( ?(?:[-–]|[a-z&]+ ).*)$/i.exec(named.words) ?? [];
  return spellLike({ ...named, words: opening }, first) + spellLike({ ...named, words: rest }, last);
}
