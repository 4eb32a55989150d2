import { addMonths, datesOf, daysBetween } from '../time/dates.ts';
import { matchesOf, MONTH, monthAndDay, pattern } from '../writing/patterns.ts';
import { sentenceAround } from './passage.ts';
import type { StatedDay } from './stated.ts';

const A_DEAL = '(?:offers?|ofa|sales?|specials?|promos?|deals?|discounts?|punguzo)';
const UNTIL = '(?:until|till?|by|before|ends?(?: at)?|hadi|mpaka|kabla ya) (?:the |this )?';
const END_MONTH = '(?:end[- ]?month|month[- ]end|end of (?:the )?month|mwisho wa mwezi)';
const DURING = String.raw`(?:all(?: of)?|throughout|(?:valid|only) (?:in|for)|${UNTIL}(?:end(?: of)?|mwisho wa)|${A_DEAL} (?:ya|la|za|for|this))`;
const FORMS = [
  // Not the month of "10 January" or "January 10", which are days.
  String.raw`(?<!\d(?:st|nd|rd|th)? (?:of )?)(?<named>${MONTH} (?:${A_DEAL}|only)|${DURING} ${MONTH}(?! \d))`,
  `(?<deadline>${UNTIL}${END_MONTH})`,
  `(?<season>${END_MONTH} ${A_DEAL}|${A_DEAL} (?:ya|la|za) ${END_MONTH})`,
];
const A_MONTH = pattern(String.raw`(?<![\w#@])(?:${FORMS.join('|')})\b`, 'gi');
const NOT_THIS_ONE =
  /\b(?:every|each|kila|monthly|next|last year|thank\w*|asante\w*|ended|we may|you may|all may)\b/i;
/** A month that ended longer ago than this is taken to mean next year's. */
const RECENT_DAYS = 45;
/** Salaries come late, so "end month" runs into the next. */
const END_MONTH_LASTS = '05';

const lastOf = (month: string) => datesOf(month).at(-1) ?? '';

/** Words such as "January offer" and "until end month", as they are read on `day` if typed on `today`. */
export function readStatedMonths(text: string, day: string, today: string): StatedDay[] {
  return [...matchesOf(text, A_MONTH)].flatMap(({ 0: words, index: at, groups }): StatedDay | [] => {
    if (NOT_THIS_ONE.test(sentenceAround(text, { at, end: at + words.length }).text)) return [];
    const stated = (from: string | null, until: string) => ({ words, date: until, saidOn: day, from, until });
    if (groups?.named) {
      const month = String(monthAndDay(words).month).padStart(2, '0');
      const ends = [-1, 0, 1].map((years) => lastOf(`${Number(today.slice(0, 4)) + years}-${month}`));
      const meant = ends.find((end) => end >= day && daysBetween(day, end) <= 2 * RECENT_DAYS);
      return stated(null, meant ?? ends.find((end) => daysBetween(end, today) <= RECENT_DAYS) ?? day);
    }
    if (groups?.deadline) return stated(`${day.slice(0, 7)}-01`, lastOf(day.slice(0, 7)));
    const month = addMonths(day.slice(0, 7), day.slice(8) <= END_MONTH_LASTS ? -1 : 0);
    return stated(`${month}-01`, `${addMonths(month, 1)}-${END_MONTH_LASTS}`);
  });
}
