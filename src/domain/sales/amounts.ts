import { spellPrice } from '../facts/prices.ts';

// Words after the sum may say what it buys, as in "for 500g", but must not change it or make it one of several.
const ONE_SUM = /^KES ([\d,]+(?:\.\d\d)?)(?:$|([ /].*))/;
const WHAT_IT_BUYS =
  /\d[\d,.]* ?(?:kgs?|kilos?|g|gms?|grams?|ml|l|ltrs?|lit(?:re|er)s?|[cm]?m|ft|met(?:re|er)s?|inch(?:es)?|[gt]b|pcs|pieces|pairs|people|pax|mins?|hours?|days?|nights?|weeks?|months?)\b|\b(?:for|per|of|kwa) \d\d?(?![\d,.]\d|\d)|\bsizes? \d\d?(?: ?[-–] ?\d\d?)?\b/gi;
const CHANGES_THE_SUM =
  /^ (?:[km]|mil|mn|million|milioni|billion|thousand|thao|soo|ngiri|usd|dollars?|euros?|pounds?|[tu]shs?|ugx|percent|off|up)\b/i;
const UNSURE =
  /\b(?:kes|kshs?|or|to|hadi|au|and|above|neg\w*|ono|onwards|upwards|kuendelea|deposit|min\w*)\b|[+\d]/i;

/** "KES 700" for "KES 700 (was KES 850)". */
export const withoutOldPrice = (price: string) => price.replace(/\s*\(was .+\)/, '');

/** The shillings that one item costs, or null if its price leaves that open, as "from KES 500" does. */
export function unitAmount(price: string): number | null {
  const [, sum, rest = ''] = ONE_SUM.exec(spellPrice(withoutOldPrice(price))) ?? [];
  const amount = Number(sum?.replaceAll(',', ''));
  const isSure = !CHANGES_THE_SUM.test(rest) && !UNSURE.test(rest.replace(WHAT_IT_BUYS, ''));
  return amount > 0 && isSure ? amount : null;
}
