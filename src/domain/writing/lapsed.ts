import { Temporal } from 'temporal-polyfill';
import { WEEKDAY_WORDS } from '../date-words.ts';
import { kindOf } from './facts.ts';
import { DATE, monthAndDay, pattern } from './patterns.ts';
import { hasPrice } from './prices.ts';

const ONLY_A_START = pattern(
  String.raw`\b(?:from|starting|starts|since|kuanzia)(?: \w+){0,2},? (?:${DATE})`,
  'gi',
);

const BARE_LIMIT =
  /^(?:(?:the |this )?(?:offer|ofa|price|sale) (?:is )?)?(?:valid |runs |only )?(?:until|till|ends|hadi|mwisho|this (?:week|month)|today|leo|wiki(?:endi)? hii|mwezi huu)/i;

/** The statements whose own time ("this week", "until 15 January") is over on `day`, if said on `firstDay`. */
export function lapsedBy(day: string, firstDay: string, statements: string[]): string[] {
  const said = Temporal.PlainDate.from(firstDay);
  const over = statements.filter((statement) => {
    const last = lastDayOf(statement.toLowerCase(), said);
    return last !== undefined && last.toString() < day;
  });
  // "This week only", said by itself, is the limit of the price and of every deal.
  if (!over.some((statement) => BARE_LIMIT.test(statement))) return over;
  return statements.filter(
    (statement) => over.includes(statement) || hasPrice(statement) || kindOf(statement) === 'deal',
  );
}

function lastDayOf(statement: string, said: Temporal.PlainDate): Temporal.PlainDate | undefined {
  const dated = statement.replace(ONLY_A_START, '').match(pattern(DATE, 'gi'))?.at(-1);
  if (dated) {
    const { month, day } = monthAndDay(dated);
    if (day < 1) return undefined;
    const date = said.with({ month, day });
    return date.toString() < said.toString() ? date.add({ years: 1 }) : date;
  }
  const weekday = WEEKDAY_WORDS.findIndex(([en, sw]) =>
    pattern(String.raw`\b(?:(?:this|until|till|ends) ${en}|${sw} hii|hadi ${sw})\b`).test(statement),
  );
  if (weekday >= 0) return said.add({ days: (weekday + 8 - said.dayOfWeek) % 7 });
  if (/\bthis week(?:end)?\b|\bwik(?:i|endi) hii\b/.test(statement))
    return said.add({ days: 7 - said.dayOfWeek });
  if (/\bthis month\b|\bmwezi huu\b/.test(statement)) return said.with({ day: said.daysInMonth });
  if (/\b(?:tomorrow|kesho)\b/.test(statement)) return said.add({ days: 1 });
  return /\b(?:today|leo) (?:only|tu|pekee)\b|\b(?:only|ends) today\b|\btonight\b/.test(statement)
    ? said
    : undefined;
}
