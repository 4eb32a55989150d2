import { pattern, PRICE } from './patterns.ts';

// Traders often leave the currency out. A number is then a price only where it can hardly be anything else.
const SUM = String.raw`(?<![\d,.])\b(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{2,5}|[2-9]\d|\d+(?:\.\d+)?k)\b(?![,.:]?\d| \d|%)`;
const RATE = String.raw` (?:each|negotiable|per\b|only\b|kila|kwa\b|an? (?:kilo|kg|piece|pair|tray|plate|litre|day|night|week|month)\b)`;
const AFTER_A_CUE = String.raw`(?<=(?:@|\b(?:at|for|from|only|just|now|was|rent|price|kwa|bei|kuanzia)(?: is| ni|:)?) ?)${SUM}(?=$|${RATE}|,? (?:and|with|na|now)\b)`;
const NOT_AFTER = String.raw`(?<!\b(?:till|paybill|no|number|account|shop|stall|room|order|size|since|of|to|first|top|max) )`;
const ROUND_AND_LAST = String.raw`(?<=[a-z] )${NOT_AFTER}(?!19\d\d|20[1-4]0)(?=[\d,]+(?:00|50|99)$)${SUM}`;
const ANY_PRICE = `${PRICE}|${AFTER_A_CUE}|${SUM}(?=${RATE})|${ROUND_AND_LAST}|^(?!19\\d\\d$|20[1-4]\\d$)${SUM}$`;

const PRICED = pattern(String.raw`(?:\b(?:from|only|just|kuanzia|was)\s+)?(?:${ANY_PRICE})`);
const ONLY_A_LEAD = /^(?:(?:the )?price(?: is)?:?|bei(?: ni)?:?|now|at|@|for|going for|kwa)?\s*$/i;
const REDUCED = /^was (.+?),? now (.+)$/i;
const EXTRA = /\s(?:with|and|plus|na)\s/gi;

/** A clause cut where its price begins, and again where something else follows the price. */
export function splitAtPrice(clause: string): { before: string; price: string; extra: string } {
  const at = PRICED.exec(clause)?.index ?? clause.length;
  const tail = clause.slice(at);
  const joint = [...tail.matchAll(EXTRA)].find(({ index, 0: word }) =>
    isExtra(tail.slice(index + word.length)),
  );
  return {
    before: clause.slice(0, at),
    price: tail.slice(0, joint?.index).replace(REDUCED, '$2 (was $1)'),
    extra: joint ? tail.slice(joint.index + joint[0].length) : '',
  };
}

export const hasPrice = (clause: string): boolean => PRICED.test(clause);

/** Whether the clause gives a price without saying of what. "KES 200 off" is no price, nor is a former one. */
export function isPriceAlone(clause: string): boolean {
  const { before, price } = splitAtPrice(clause);
  return (
    price !== '' && ONLY_A_LEAD.test(before) && !/^(?:\S+ ){1,2}(?:off|discount|deposit)\b|^was /i.test(price)
  );
}

const isExtra = (words: string) => /^(?:(?:a )?free\b|usafirishaji)/i.test(words) || hasPrice(words);
