import { pattern } from '../../../../domain/writing/patterns.ts';
import { PRICE_UNIT } from './joints.ts';
import { plainOf, type Word } from './words.ts';

const SIZE = '(small|medium|large|big|half|full|quarter|kids|adults|single|double|ndogo|kubwa)';
/** In "100 small 150 large" each price belongs to the size after it. */
export const PRICE_FIRST = pattern(
  String.raw`(?<!${SIZE.replace('(', '(?:')} )\b(\d[\d,]+) (?:for )?${SIZE},? (\d[\d,]+) (?:for )?${SIZE}\b(?! (?:ones? )?\d)`,
  'gi',
);

/** Whether the words so far end with a price and all that belongs to it, such as "500 per seat". */
export function endsPrice(said: Word[], next: Word[]): boolean {
  const tail = said.slice(said.findLastIndex(({ figure }) => figure === 'price') + 1);
  if (tail.length === said.length || tail.length > 4) return false;
  // In "crate 4500 kilo 80" the unit has a price of its own.
  if (PRICE_UNIT.test(next[0]?.plain ?? '') && !/^only (?:this|today)/.test(plainOf(next)))
    return (
      /^(?:kilo|kg|trei|gunia|debe)$/.test(next[0]?.plain ?? '') &&
      next[1]?.figure !== 'phone' &&
      /^\d/.test(next[1]?.plain ?? '')
    );
  if (/^(?:an? \w+|off|discount|deposit|worth|cashback|lipa|sharing)\b/.test(plainOf(next.slice(0, 2))))
    return false;
  return /^(?:(?:(?:per|an?|kwa|kila) \S+(?: (?:sharing|moja))?|for (?:\d+[a-z]+|(?:\d+ )?\w+s|\d+ (?:people|pax|kg|month|week|day|night|hour))|each|seti|advance|pakiti|mmoja|trei|gunia|debe|only|tu|pekee|pm|pp|monthly|daily|weekly|extra|cash|negotiable|refundable|ono|moja|kg|kilo|lipa pole pole|depending on \w+)(?: |$))*$/.test(
    plainOf(tail),
  );
}
