import { wordsOf } from '../text/words.ts';
import { locateMentions, withShortNames, type Mention } from './mentions.ts';
import { overlap, sentenceAround, type Span } from './passage.ts';
import { amountOf, COUNTS_SOMETHING, locatePrices } from './prices.ts';
import type { Named } from './stated.ts';

export interface Sum extends Span {
  /** NaN for one that is spelt in words. */
  amount: number;
}

export interface OwnedPrice extends Sum {
  /** The id of the subject that has this price, or `OTHER`, or `UNSURE` if it could belong to any of them. */
  owner: string;
  role: 'price' | 'was' | 'saving';
}

export const UNSURE = 'unsure';
const OTHER = 'other';
/** Matching prices to products in a longer list would take too long, so such a post is held rather than changed. */
const MOST_SUMS = 300;

export const DIGITS = /\d(?:[\d,]*\d)?(?:\.\d+)?(?:[km]\b)?/i;
const EXTRA_WORDS = 'deliver(?:y|ies)|shipping|transport|usafiri|deposit|fees?|voucher|instal+ments?';
const AFTER_AN_EXTRA = new RegExp(
  String.raw`(?<!\b(?:free|including|includes|with) )\b(?:${EXTRA_WORDS}|we deliver)\b[^,]*$|\b(?:over|above|spend|win|worth|zaidi ya) $`,
  'i',
);
const BEFORE_AN_EXTRA = new RegExp(
  String.raw`^ (?:for |kwa )?(?:${EXTRA_WORDS})\b(?! (?:is )?(?:free|incl))`,
  'i',
);
const WAS = /\b(?:was|were|instead of|usually|normally|down from|badala ya|ilikuwa):? $/i;
const SAVING = /\b(?:save|saving|less|okoa|(?:discount|punguzo) (?:of|la)) $/i;
const LEADS_TO_A_NAME =
  /^ ?(?:each |only )?(?:(?:for|kwa|gets you|[-–:]) )?(?:(?:an?|the|our|these|one) )?$/i;
const JOINS_ANOTHER = /(?:\b(?:and|or|na|au|plus)\b|[&+,])[^,]*$/i;
const PRONOUN = /\b(?:it|them|they|these|yours|one|pair|yako|hizi|hii)\b/i;
const RATE_FOR_ALL = /^ (?:each|both|kila)\b/i;
const FILLERS = new Set(
  `a all are at bei but cost costs down for from going instead is just kuanzia kwa new ni normally now of offer
  only our price priced sale sasa save selling still the to today tu usually was were yes badala ya ilikuwa`.split(
    /\s+/,
  ),
);

const saysSomething = (words: string) => wordsOf(words).some((word) => !FILLERS.has(word));

export function locateSums(text: string): Sum[] {
  return locatePrices(text).map(({ text: words, at }) => ({
    at,
    end: at + words.length,
    amount: /soo/i.test(words) ? NaN : amountOf(DIGITS.exec(words)?.[0] ?? ''),
  }));
}

/** A bare number counts as a price if it follows a product's name and equals that product's price. */
function bareSums(text: string, mentions: Mention[], known: number[]): Sum[] {
  return mentions.flatMap(({ end: from }) => {
    const [all, digits = ''] =
      /^(?::? |\.{2,} ?|… ?)(?:(?:at|for|is|now|only|ni|bei|[-–]) )*(\d[\d,]*)(?![\w%]|[.,:/]\d)/i.exec(
        text.slice(from, from + 40),
      ) ?? [];
    const end = from + (all?.length ?? 0);
    const amount = amountOf(digits);
    return known.includes(amount) && !COUNTS_SOMETHING.test(text.slice(end, end + 32))
      ? [{ at: end - digits.length, end, amount }]
      : [];
  });
}

/** Every sum in a passage, with the subject whose price it is. */
export function locateOwnedPrices(
  text: string,
  subjects: (Named & { price: string })[],
  catalogue: Named[],
): OwnedPrice[] {
  if (subjects.length === 0) return [];
  const sums = locateSums(text);
  if (sums.length > MOST_SUMS) return sums.map((sum) => ({ ...sum, owner: UNSURE, role: 'price' }));
  const mentions = withShortNames(text, subjects, locateMentions(text, subjects, catalogue)).filter(
    ({ isTag }) => !isTag,
  );
  const found = sums.filter((sum) => !mentions.some((name) => overlap(name, sum)));
  const known = subjects.flatMap(({ price }) => locateSums(price).map(({ amount }) => amount));
  const bare = bareSums(text, mentions, known).filter((sum) => !found.some((other) => overlap(sum, other)));
  const [sole, another] = new Set(subjects.map(({ id }) => id));
  const only = another ? undefined : sole;

  const prices: OwnedPrice[] = [];
  const guesses = new Set<OwnedPrice>();
  for (const sum of [...found, ...bare].toSorted((a, b) => a.at - b.at)) {
    const previous = prices.at(-1);
    const sentence = sentenceAround(text, sum);
    const from = Math.max(sentence.at, previous?.end ?? 0);
    const [lead, tail] = [text.slice(from, sum.at), text.slice(sum.end, sentence.end)];
    const role = WAS.test(lead) ? 'was' : SAVING.test(lead) || /^ off\b/i.test(tail) ? 'saving' : 'price';
    const { owner, mayGuess } = ownerOf(text, { ...sum, from, lead, tail }, mentions, previous, only);
    const price: OwnedPrice = { ...sum, role, owner };
    prices.push(price);
    if (mayGuess) guesses.add(price);
  }
  // If a passage has one price and one subject, the price belongs to that subject.
  const [lone, second] = prices.filter(({ owner, role }) => owner !== OTHER && role === 'price');
  if (only && lone && !second && guesses.has(lone))
    for (const price of prices) if (price.owner === UNSURE) price.owner = only;
  return prices;
}

function ownerOf(
  text: string,
  { at, end, from, lead, tail }: Sum & { from: number; lead: string; tail: string },
  mentions: Mention[],
  previous: OwnedPrice | undefined,
  only: string | undefined,
): { owner: string; mayGuess?: boolean } {
  const inLead = mentions.filter((name) => name.at >= from && name.end <= at);
  const named = inLead.at(-1);
  const between = text.slice(named?.end ?? from, at);
  if (AFTER_AN_EXTRA.test(between) || BEFORE_AN_EXTRA.test(tail)) return { owner: OTHER };

  const next = mentions.find((name) => name.at >= end);
  const isBeforeName = next !== undefined && LEADS_TO_A_NAME.test(text.slice(end, next.at));
  // In "KES 900 for sandals, KES 2,500 for heels" the name in between is the first price's.
  const isTaken = named && previous?.owner === named.id && LEADS_TO_A_NAME.test(text.slice(from, named.at));
  if (isBeforeName && (!named || isTaken)) return { owner: next.id };
  if (named) {
    if (inLead.some(({ id }) => id !== named.id) && !isTaken) return { owner: UNSURE };
    const isJoined = saysSomething(JOINS_ANOTHER.exec(between)?.[0] ?? '');
    const followsAnother =
      /\w (?:and|or|na|&) $/i.test(text.slice(from, named.at)) && RATE_FOR_ALL.test(tail);
    if (!isJoined && !followsAnother) return { owner: named.id };
    return { owner: UNSURE, mayGuess: !RATE_FOR_ALL.test(tail) };
  }

  if (saysSomething(lead) && !PRONOUN.test(lead)) {
    const isLabel = !/\b(?:at|for|only|just|kwa|ni|is|are|from|too|also) $/i.test(lead);
    const isPriced = previous !== undefined && previous.owner !== UNSURE;
    if (isLabel && isPriced && mentions.length > 0) return { owner: OTHER };
    return { owner: UNSURE, mayGuess: !isLabel || mentions.length === 0 };
  }
  if (/^ (?:for|kwa) (?!(?:an?|one|each|the|both|kila)\b)\p{L}/iu.test(tail))
    return { owner: UNSURE, mayGuess: mentions.length === 0 };
  const last = mentions.findLast((name) => name.end <= at);
  if (!previous || (last && last.at > previous.at)) return { owner: last?.id ?? only ?? next?.id ?? UNSURE };
  // A line that names something unknown may stand between the two prices.
  const skipped = text.slice(sentenceAround(text, previous).end, from);
  return { owner: saysSomething(skipped) && !PRONOUN.test(lead) ? UNSURE : previous.owner };
}
