import { NETWORKS, PROFILES } from '../networks/network.ts';
import { addDays, datesOf, dateWithYear, weekdayOf, WEEKDAYS } from '../time/dates.ts';

/** A showing becomes a post this many days before it goes out. */
export const DAYS_AHEAD = 7;
export const MAX_REPEATS = 200;
export const GAP_DAYS = { least: 7, usual: 30, most: 365 };
export const WEEK_POSTS = { usual: 7, most: 21 };
/** The networks on which a poster and a text make a whole post. */
export const WEEK_NETWORKS = NETWORKS.filter((network) => !PROFILES[network].needsChoices);

/** `time` and `until` are on the workspace's clocks and calendar. */
interface Timed {
  time: string;
  until: string | null;
}

export type TimedRule =
  /** Monday is 1. */
  | ({ kind: 'weekly'; weekdays: number[] } & Timed)
  | ({ kind: 'monthly'; day: number } & Timed)
  | ({ kind: 'end-month' } & Timed);

export type Rule = TimedRule | { kind: 'pool'; gapDays: number; until: string | null };

/** Whether the rule has a showing on this date. A month without the rule's day has it on its last. */
export function fallsOn(rule: TimedRule, date: string): boolean {
  if (rule.until !== null && date > rule.until) return false;
  if (rule.kind === 'weekly') return rule.weekdays.includes(weekdayOf(date) + 1);
  const dates = datesOf(date.slice(0, 7));
  return date === ((rule.kind === 'monthly' ? dates[rule.day - 1] : undefined) ?? dates.at(-1));
}

/** The dates from the first to the last, both included. */
export function datesFrom(first: string, last: string): string[] {
  const dates: string[] = [];
  for (let date = first; date <= last; date = addDays(date, 1)) dates.push(date);
  return dates;
}

/** "Every Monday and Friday at 09:00, until 5 Jan 2027". */
export function describeRule(rule: Rule): string {
  const until = rule.until ? `, until ${dateWithYear(rule.until)}` : '';
  if (rule.kind === 'pool') return `In empty slots, at least ${rule.gapDays} days apart${until}`;
  const when = `at ${rule.time}${until}`;
  if (rule.kind === 'end-month') return `On the last day of each month ${when}`;
  if (rule.kind === 'monthly') return `On day ${rule.day} of each month ${when}`;
  const names = WEEKDAYS.filter((_, index) => rule.weekdays.includes(index + 1));
  const days = names.length === WEEKDAYS.length ? 'day' : names.join(', ').replace(/, (?=\w+$)/, ' and ');
  return `Every ${days} ${when}`;
}

/** `count` of the items, as evenly apart as they can be, beginning with the first. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const places = Array.from({ length: count }, (_, turn) => Math.floor((turn * items.length) / count));
  return items.filter((_, at) => places.includes(at));
}
