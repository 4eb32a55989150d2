import { formatShillings } from '../billing/money.ts';
import { countOf } from '../text/words.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../time/durations.ts';
import { describeChange, figureText, NOT_AVAILABLE, type Change } from './figures.ts';

export const SALES_MEASURE_NAMES = {
  views: 'Views',
  taps: 'Taps',
  questions: 'Questions',
  answerSeconds: 'Time to answer',
  sales: 'Sales',
  amount: 'Sold for',
} as const;
export type SalesMeasure = keyof typeof SALES_MEASURE_NAMES;

export const SALES_GROUPINGS = ['product', 'network', 'post'] as const;
export type SalesGrouping = (typeof SALES_GROUPINGS)[number];

export const SALES_METHOD = [
  'Sales are only those that the business recorded, and are not checked against payments. Sales, taps and questions count on the day on which they happened, also for an older post.',
  'A tap is each opening of a counted order link. A question is a comment or message that asks about price, stock, place, delivery, ordering or payment.',
  "Time to answer is the median wait for a first answer, including automatic answers and those given in a network's own app. Questions without an answer are left out of it, and counted beside it.",
  'Views stand in for reach, and one person can view twice. A post about several products gives each of them its views and questions, but a tap or a sale goes to one product at most.',
];

export function salesText(measure: SalesMeasure, value: number | null): string {
  if (value === null) return NOT_AVAILABLE;
  if (measure === 'amount') return formatShillings(value);
  return measure === 'answerSeconds' ? waitText(value) : figureText('views', value);
}

/** `up` is always the good direction, so a shorter wait is up. */
export function describeSalesChange(
  measure: SalesMeasure,
  before: number | null,
  now: number | null,
): Change {
  if (measure === 'amount' && before === 0 && now)
    return { direction: 'up', text: `Up ${formatShillings(now)}` };
  if (measure !== 'answerSeconds' || before === null || now === null)
    return describeChange('views', before, now);
  if (waitText(before) === waitText(now) || Math.abs(now - before) * SECOND < MINUTE)
    return { direction: 'same', text: 'No change' };
  return now < before
    ? { direction: 'up', text: `${waitText(before - now)} faster` }
    : { direction: 'down', text: `${waitText(now - before)} slower` };
}

function waitText(seconds: number): string {
  const wait = seconds * SECOND;
  if (wait < MINUTE) return 'under 1 min';
  if (wait < HOUR) return `${Math.floor(wait / MINUTE)} min`;
  return wait < 2 * DAY ? `${figureText('views', wait / HOUR)} h` : `${figureText('views', wait / DAY)} days`;
}

/** "3 sales in all. 2 questions have had no answer." */
export function describeCounts({ sales, unanswered }: { sales: number; unanswered: number | null }): string {
  const waiting =
    unanswered && ` ${countOf(unanswered, 'question')} ${unanswered === 1 ? 'has' : 'have'} had no answer.`;
  return `${countOf(sales, 'sale')} in all.${waiting || ''}`;
}

/** What a shortened list leaves out, so that it still adds up to the total. */
export function describeRest(
  totals: { amount: number },
  { rows, count }: { rows: { amount: number }[]; count: number },
): string | undefined {
  if (count <= rows.length) return undefined;
  const rest = Math.round(100 * rows.reduce((left, { amount }) => left - amount, totals.amount)) / 100;
  const sold = rest > 0 ? `, which sold for ${formatShillings(rest)}` : ', with no sales';
  return `And ${(count - rows.length).toLocaleString('en')} more${sold}.`;
}

type Counts = Record<'taps' | 'questions' | 'sales', number | null>;

/** Whether anything was tapped, asked or sold in a range, or sold in the one before. */
export const hasSalesFigures = ({ totals, previous }: { totals: Counts; previous: Counts }) =>
  [totals.taps, totals.questions, totals.sales, previous.sales].some(Boolean);
