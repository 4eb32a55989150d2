import { AMOUNT, pattern, PRICE } from './patterns.ts';

// Traders often leave the currency out. A number is then a price only where it can hardly be anything else.
const SUM = String.raw`(?<![\d,.])\b(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{2,5}|[2-9]\d|\d+(?:\.\d+)?k)\b(?![,.:]?\d| \d|%)`;
const RATE = String.raw` (?:each|negotiable|per\b|only\b|tu\b|pekee\b|monthly\b|kila|kwa\b|an? (?:kilo|kg|piece|pair|tray|plate|litre|day|night|week|month)\b)`;
const AFTER_A_CUE = String.raw`(?<=(?:@|\b(?:at|for|from|only|just|now|was|rent|price|kwa|bei|kuanzia)(?: is| ni|:)?) ?)${SUM}(?=$|${RATE}|,? (?:and|with|na|now)\b)`;
const AFTER_A_LABEL = String.raw`(?<=\b(?:fees?|price|rent|bei)(?: is| ni|:)? )(?=[\d,]+0\b)(?!20[1-4]0\b)${SUM}`;
const NOT_AFTER = String.raw`(?<!\b(?:till|paybill|no|number|account|shop|stall|room|order|sizes?|since|of|to|first|top|max|between|over|have|has|mileage) )`;
const UNIT = String.raw`(?:gunia|trei|kilo|debe|kikombe|sahani|lita|mkebe|gorogoro|kasuku|set(?= moja))(?: moja)?`;
const MEASURE = String.raw`(?:litres?|liters?|ltrs?|l|ml|g|gms?|grams?|kgs?|watts?|w|cc|mah|gb|pcs|pieces|pages|sq\w*|ft|met(?:re|er)s?|km|seater|eggs?|pack|series|pro|model)\b`;
const NEXT_IN_A_LIST = String.raw` (?!${MEASURE})(?:\d*[a-z]\w* ){1,2}\d[\d,]*(?:00|50|99)\b`;
const ENDS_A_PRICE = String.raw`$| (?:pm|sizes?|and|na|n|no|${UNIT})\b|${NEXT_IN_A_LIST}`;
const ROUND = String.raw`(?<=(?:[a-z]|\dx\d+) )${NOT_AFTER}(?!19\d\d|20[1-4]0)\d[\d,]*(?:00|50|99)(?=${ENDS_A_PRICE})`;
const THOUSANDS = String.raw`(?<=\w )${NOT_AFTER}(?:\d{2,3}(?:\.\d)?k|\d\.\dk)\b(?! (?:gold|run|race|walk|km|kms|followers|subscribers|views|mileage)\b)`;
const ANY_PRICE = `${PRICE}|${AFTER_A_CUE}|${SUM}(?=${RATE})|${AFTER_A_LABEL}|${ROUND}|${THOUSANDS}|^(?!19\\d\\d$|20[1-4]\\d$)${SUM}$`;

const PRICED = pattern(String.raw`(?:\b(?:from|only|just|kuanzia|was)\s+)?(?:${ANY_PRICE})`);
const ONLY_A_LEAD = /^(?:(?:the )?price(?: is)?:?|bei(?: ni)?:?|now|at|@|for|going for|kwa)?\s*$/i;
const REDUCED = /^was (.+?),? now (.+)$/i;
const UNIT_FIRST = pattern(String.raw`(?:^|\s)(${UNIT})(?: ni| kwa)? $`);
const QUALIFIER = String.raw`each|only|tu|pekee|pm|monthly|negotiable|(?:per|an?|kwa|kila) [a-z]+|${UNIT}`;
const GOES_ON = String.raw`${QUALIFIER}|for|per|with|and|plus|or|to|on|if|when|now|was|from|instead|down|off|discount|deposit|worth|less|sharing|half|one|two|full|before|after|this|until|till|today|valid|leo|wiki|nusu|na|au|kwa|kila|hadi|badala|ya`;
/** An amount with its rate, where two words or more about something else follow without a comma. */
const RUNS_ON = pattern(
  String.raw`^(?:(?:from|only|just|kuanzia) )?(?:${PRICE}|${AMOUNT})(?: (?:${QUALIFIER})\b)* (?!(?:${GOES_ON}|bob|shillings|KES|Kshs?)\b)(?=\w\S* \S)`,
);
const EXTRA = /\s(?:with|and|plus|na|n)\s/gi;

/** A clause cut where its price begins, and again where something else follows the price. */
export function splitAtPrice(clause: string): { before: string; price: string; extra: string } {
  const at = PRICED.exec(clause)?.index ?? clause.length;
  const tail = clause.slice(at);
  const joint = [...tail.matchAll(EXTRA)].find(({ index, 0: word }) =>
    isExtra(tail.slice(index + word.length)),
  );
  const runOn = RUNS_ON.exec(tail)?.[0].length;
  const [end, next] = runOn ? [runOn - 1, runOn] : [joint?.index, joint && joint.index + joint[0].length];
  const price = tail.slice(0, end).replace(REDUCED, '$2 (was $1)');
  // In "mahindi gunia 4500" the sack belongs to the price, not to the name.
  const unit = price ? UNIT_FIRST.exec(clause.slice(0, at)) : null;
  return {
    before: clause.slice(0, unit?.index ?? at),
    price: unit ? `${price} kwa ${unit[1]?.toLowerCase()}` : price,
    extra: next ? tail.slice(next) : '',
  };
}

/** Every price in a clause such as "tops 150 jackets 500". */
export const pricesIn = (clause: string): string[] => clause.match(pattern(ANY_PRICE, 'gi')) ?? [];

export const hasPrice = (clause: string): boolean => PRICED.test(clause);

/** Whether the clause gives a price without saying of what. "KES 200 off" is no price, nor is a former one. */
export function isPriceAlone(clause: string): boolean {
  const { before, price } = splitAtPrice(clause);
  return (
    price !== '' && ONLY_A_LEAD.test(before) && !/^(?:\S+ ){1,2}(?:off|discount|deposit)\b|^was /i.test(price)
  );
}

const isExtra = (words: string) => /^(?:(?:a )?free\b|usafirishaji)/i.test(words) || hasPrice(words);
