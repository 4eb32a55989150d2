import { CLOCK_TIME, DATE, LINK, matchesOf, pattern, PHONE } from '../writing/patterns.ts';

// Traders often leave the currency out. A bare number is then a price only where it can hardly be anything else.

export interface FoundPrice {
  text: string;
  at: number;
}

const SUM = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,9})(?:\.\d{1,2})?(?:[km]\b)?`;
const BEFORE = String.raw`(?:\b(?:kes|kshs?|shs?|shilingi)[.:]? ?|@ ?)`;
const AFTER = String.raw`(?: ?\/[=-]| ?(?:bob|shillings|(?:kes|kshs?|shs?)(?![.:]? ?\d))\b)`;
const COUNT = '(?:moja|mbili|tatu|nne|tano|sita|saba|nane|tisa|kumi)';
const IN_WORDS = String.raw`\b(?:(?:mia|elfu|soo|thao|ngiri) ${COUNT}(?: (?:na )?(?:(?:mia|soo) ${COUNT}|hamsini))?|\d soo|soo \d|thao)\b`;
const CANDIDATE = pattern(
  String.raw`${LINK}|${PHONE}|${CLOCK_TIME}|${DATE}|(?<words>${IN_WORDS})|(?<before>${BEFORE}|(?<![\w$#.:/,+-])|(?<=[a-z]{2}[-:,]))(?<sum>${SUM})(?<after>${AFTER})?(?![\w%/+]|[.,:]\d)`,
  'gi',
);
const words = (list: string) => list.trim().split(/\s+/).join('|');
const NAMES_A_NUMBER = pattern(
  String.raw`\b(?:${words(`sizes? sz saizi till paybill pochi acc account no number namba stall shop room rm house hse plot
  gauge gate door phase block route grade class form order min minimum max model box code ext age aged ages have has got
  first last top over than hit reached the our need all about abt upto x air iphone camon spark redmi galaxy reno note windows rtx gtx boxer of mileage capacity
  seats? sits subs followers views turns? turned turning scored tarehe asilimia watu miaka siku psalms? since buy take takes orders? book bring invite refer ukinunua ukichukua unapata utapata win dial call sms`)})[.:#]? $`,
);
export const COUNTS_SOMETHING = pattern(
  String.raw`^ ?(?:[-–x] ?\d|(?:${words(`by\\s\\d+ kgs? g gms? grams? ml l(?!.shape) ltrs? litres? liters? km kms m cm mm ft feet inch inches
  metres? meters? sq\\w* acres? gb tb mb mbps mah w watts? cc hp pcs pieces units pairs bags pages left remaining slots
  seats seater tier ply watt micron volts? eggs chicks birds trees seedlings plots cows orders deliveries sales people pax guests customers clients followers subscribers subs likes views members students(?!\\sonly) pupils kids\\sand
  years? yrs? months? weeks? wks? days? hours? hrs? mins? minutes percent gold run race walk mileage model series
  points marks (?:and|n)\\sabove or\\smore`)})\b|[a-z]\d\b)`,
);
const CUE =
  /\b(?:at|for|from|frm|only|just|now|was|price|bei|ni|kwa|is|are|costs?|fees?|rent|deposit|salary|entry|pay|instead of|kuanzia|faini)[:]? $/i;
const RATE =
  /^ (?:each|per|pm|only|tu|kila|kwa|moja|negotiable|neg|ono|cash|monthly|an (?:acre|hour)|a (?:day|night|week|month|kilo|kg|piece|plate|tray))\b/i;

export function amountOf(sum: string): number {
  const unit = /k$/i.test(sum) ? 1e3 : /m$/i.test(sum) ? 1e6 : 1;
  return Math.round(Number.parseFloat(sum.replaceAll(',', '')) * unit * 100) / 100;
}

function isBarePrice(sum: string, before: string, after: string): boolean {
  const amount = amountOf(sum);
  if (/^0\d/.test(sum) || amount < 5) return false;
  // "50m" is a distance unless it has a fraction, and "4k" a screen unless something says otherwise.
  if (/^\d+m$/i.test(sum) && !/\b(?:price|bei|asking|at|for):? $/i.test(before)) return false;
  if (/^[48]k$/i.test(sum) && /^ (?:tv|uhd|smart|video|camera|ultra)/i.test(after)) return false;
  if (/\d ?(?:[-–x]|by) ?$|\b(?:sizes?|sz|ages?) \d+ (?:to|hadi) $/i.test(before)) return false;
  // "Githurai 45" is a place, and "lita 1000 bei 9500" a size.
  if (
    /githurai $/i.test(before)
      ? amount < 50
      : /\b(?:lita|kilo) $/i.test(before) && (amount < 55 || /^ (?:bei|ni|kwa|sh|ksh|[1-9])/i.test(after))
  )
    return false;
  if (/\b(?:cook|cater|enough) for (?:\d+ to )?$/i.test(before)) return false;
  if (/\b(?:bob|moja|each) (?:kuanzia|from) $/i.test(before)) return false;
  if (
    /\b(?:sent|served|delivered|sold|baked|planted|trained) $/i.test(before) &&
    /^ [a-z]{3,}s\b/i.test(after)
  )
    return false;
  // "We close at 10" gives an hour.
  if (
    amount <= 12 &&
    /\b(?:off|opens?|closes?|ends?|leaves?|meets?|back|meeting|final|\w+day|\d+(?:st|nd|rd|th)) at $/i.test(
      before,
    ) &&
    !RATE.test(after)
  )
    return false;
  const isCued = CUE.test(before);
  const isRent =
    /\b(?:room|house|shop|stall|plot|gate|door) $/i.test(before) &&
    amount >= (/gate|door/i.test(before) ? 200 : 1000) &&
    amount % 100 === 0;
  const isOfAll = /\ball $/i.test(before) && /^(?: was| were| each|$)/i.test(after);
  if (NAMES_A_NUMBER.test(before) && !isRent && !isOfAll && !/instead of $/i.test(before)) return false;
  // After a round sum, "kids" or "bags" may well open the next item.
  if (COUNTS_SOMETHING.test(after) && !(/^ bags \D{0,20}\d/i.test(after) && amount >= 100)) return false;
  const isRound = amount % 5 === 0 || amount % 100 === 99 || sum.includes(',');
  if (/^(?:199\d|20[0-4]\d)$/.test(sum) && amount !== 2000 && amount !== 1999) return false;
  if (RATE.test(after)) return amount >= 10 || isCued;
  if (!isRound || (/^\d{6,}$/.test(sum) && amount % 500 !== 0)) return false;
  // In "Boxer 150 145k" the first number names the model.
  if (
    /^ (?:@ ?|kshs? ?|kes ?)?\d[\d,.]{2,}k?(?:$|[\s,/])/i.test(after) &&
    !/^ 0\d/.test(after) &&
    amount < 1000 &&
    !isCued
  )
    return false;
  if (/(?:^|\n)\s*$/.test(before)) return /^ *(?:$|[\n.,]|for\b)/.test(after) && amount >= 50;
  if (/\b(?:if|when) (?:you|u) \w+ $|\b(?:above|over|below) $/i.test(before) && amount < 200) return false;
  // In "Pova 20 used 13,500" so small a number beside so large a price names the model.
  const [, next] = /^ (?:[a-z]+ |\d{1,3}[a-z]* ){0,4}(\d[\d,.]*k?)(?= |$)/i.exec(after) ?? [];
  if (
    !isCued &&
    amount < 100 &&
    next &&
    !next.startsWith('0') &&
    amountOf(next) >= 8000 &&
    amountOf(next) % 50 === 0
  )
    return false;
  // Amid a price list, a small sum is a price too.
  if (/\d (?:[a-z]+ ){1,3}$/i.test(before) && /^ [a-z]+ \d\d\b/i.test(after)) return amount >= 10;
  // So small a number after several words is more often a size, a gauge or part of a place's name.
  if (!isCued && amount < 50 && /(?:[a-z]\S* ){3}$/i.test(before)) return false;
  return amount >= (isCued || /^ *(?:$|[\n,])/.test(after) ? 10 : 20);
}

export function locatePrices(text: string): FoundPrice[] {
  return matchesOf(text, CANDIDATE).flatMap(({ 0: found, index: at, groups = {} }) => {
    const { words: spoken, before, sum, after } = groups;
    if (spoken) return [{ text: found, at }];
    if (sum === undefined) return [];
    const end = at + found.length;
    const isPrice =
      before || after || isBarePrice(sum, text.slice(Math.max(0, at - 24), at), text.slice(end, end + 32));
    return isPrice ? [{ text: found, at }] : [];
  });
}

/** Every sum of money in a text, as typed. */
export const pricesIn = (text: string): string[] => locatePrices(text).map((price) => price.text);

const TYPED = pattern(
  String.raw`^(?<lead>(?:from|frm|kuanzia) )?${BEFORE}?${BEFORE}?(?<sum>${SUM})${AFTER}?(?: ?[-–] ?${BEFORE}?(?<top>${SUM})${AFTER}?)?(?<rest>$| (?!for \d+$|soo\b)[a-z(].*|\/[a-z].*)`,
);

const spellSum = (sum: string) => {
  const amount = amountOf(sum);
  const [whole = '', cents] = amount.toFixed(Number.isInteger(amount) ? 0 : 2).split('.');
  return whole.replace(/\B(?=(?:\d{3})+$)/g, ',') + (cents ? `.${cents}` : '');
};

/** "2.5k" as "KES 2,500". What is not plainly a sum of shillings stays as typed. */
export function spellPrice(typed: string): string {
  const { lead = '', sum, top, rest = '' } = TYPED.exec(typed.trim())?.groups ?? {};
  if (
    !sum ||
    /^0\d/.test(sum) ||
    /^ (?:usd|dollars?|euros?|pounds?|[tu]shs?|ugx|million|percent)\b/i.test(rest)
  )
    return typed.trim();
  return `${lead.toLowerCase().replace('frm', 'from')}KES ${spellSum(sum)}${top ? `–${spellSum(top)}` : ''}${rest}`;
}

/** The text with each sum of money spelt out. */
export function spellPrices(text: string): string {
  return locatePrices(text).reduceRight((spelt, { text: price, at }) => {
    const before = spelt.slice(0, at);
    const gap = /[^\s(]$/.test(before) ? ' ' : '';
    return `${before.replace(/@ ?$/, 'at')}${gap}${spellPrice(price)}${spelt.slice(at + price.length)}`;
  }, text);
}
