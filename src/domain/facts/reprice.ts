import { applyEdits, cutOut, locateWords, overlap, sentenceAround, type Edit, type Span } from './passage.ts';
import { DIGITS, locateSums, UNSURE, type OwnedPrice } from './price-owners.ts';
import { spellPrice } from './prices.ts';

export const samePrice = (a: string, b: string): boolean =>
  spellPrice(a).toLowerCase() === spellPrice(b).toLowerCase();

const FOREIGN = /[$€£]|\b(?:usd|eur|gbp|ugx|tzs|[tu]shs?)\b/i;

/** The shillings in a price. A price in another currency gives none, and is matched as text. */
export const amountsIn = (price: string): number[] =>
  FOREIGN.test(price) ? [] : locateSums(spellPrice(price)).map(({ amount }) => amount);

/** Another amount in the writer's own spelling: "2500/=" becomes "2200/=". */
export function withAmount(passage: string, { at, end }: Span, amount: number): Edit {
  const respell = (digits: string) => {
    if (/k$/i.test(digits) && amount >= 1000 && amount % 100 === 0) return `${amount / 1000}${digits.at(-1)}`;
    const plain = amount.toFixed(Number.isInteger(amount) ? 0 : 2);
    return /^\d{4}/.test(digits) ? plain : plain.replace(/\B(?=(?:\d{3})+(?:\.|$))/g, ',');
  };
  return { at, end, text: passage.slice(at, end).replace(DIGITS, respell) };
}

/** Takes prices out, if each stands after a colon or by itself, where its sentence can do without it. */
export function withoutPrices(passage: string, spans: Span[]): string | undefined {
  const cuts = spans.flatMap((span) => {
    const sentence = sentenceAround(passage, span);
    const [lead] = /(?:^|: | [-–] )$/.exec(passage.slice(sentence.at, span.at)) ?? [];
    const isLast = !/[\p{L}\p{N}]/u.test(passage.slice(span.end, sentence.end));
    return lead !== undefined && isLast ? [{ at: span.at - lead.length, end: span.end }] : [];
  });
  return cuts.length === spans.length ? cutOut(passage, cuts) : undefined;
}

const FOR_SEVERAL = /\b(?:two|three|four|five|both|all|dozen|mbili|tatu|\d{1,2}) (?:\w+ )?(?:for|at|kwa) /i;
const DERIVED = /\d ?%|\bhalf[ -]price\b/i;
/** A figure that was worked out from the price, wherever in the post it stands. */
const WORKED_OUT =
  /\b(?:save|saving|okoa|total|jumla|balance|salio|wholesale)(?: (?:is|of|ni|price))?:? (?:(?:kes|kshs?|shs?)\.? ?)?\d|\d ?% ?(?:off|discount)\b|\d (?:bob )?(?:later|baadaye)\b|\+[^\n=]{1,40}[^/]= ?(?:(?:kes|kshs?|shs?)\.? ?)?\d/i;

export const hasWorkedOutSum = (passage: string): boolean => WORKED_OUT.test(passage);

/**
 * Replaces a product's price in the passage. `isSafe` is false if another sum may be, or may derive from, the
 * old price. Returns nothing if the price is there and cannot be replaced.
 */
export function reprice(
  passage: string,
  prices: OwnedPrice[],
  { id, from, to }: { id: string; from: string; to: string },
): { passage: string; isSafe: boolean } | undefined {
  const [before, after] = [spellPrice(from), spellPrice(to)];
  const [oldSums, newSums] = [amountsIn(from), amountsIn(to)];
  const [[oldSum], [newSum]] = [oldSums, newSums];
  const own = prices.filter(({ owner }) => owner === id);
  const stale = own.filter(({ amount }) => amount === oldSum);
  const whole = [before, from]
    .flatMap((words) => locateWords(passage, words))
    .filter((span) => oldSum === undefined || stale.some((price) => overlap(price, span)));
  const others = own.filter((price) => !stale.includes(price) && !whole.some((span) => overlap(price, span)));
  const isExplained = ({ amount, role }: OwnedPrice) =>
    role === 'was' ? newSum !== undefined && amount > newSum : newSums.includes(amount);
  const isUnsure = prices.some(({ owner, amount }) => owner === UNSURE && amount === oldSum);
  if (isUnsure) return undefined;
  if (stale.length + whole.length === 0)
    return others.every(isExplained) ? { passage, isSafe: true } : undefined;

  const sumless = (price: string) => price.replace(DIGITS, '').toLowerCase();
  const isSumOnly = oldSum !== undefined && newSum !== undefined && sumless(before) === sumless(after);
  const apart = stale.filter((price) => !whole.some((span) => overlap(price, span)));
  // "KES 850" cannot become "KES 1,600 for 1kg" where the post says "500g" in words of its own.
  if (!isSumOnly && apart.length > 0 && sumless(before) !== 'kes ') return undefined;
  const spans = [...whole, ...apart];
  const mended = isSumOnly
    ? applyEdits(
        passage,
        stale.map((price) => withAmount(passage, price, newSum)),
      )
    : after
      ? applyEdits(
          passage,
          spans.map((span) => ({ ...span, text: after })),
        )
      : withoutPrices(passage, spans);
  if (mended === undefined) return undefined;
  const isSafe =
    after !== '' &&
    oldSum !== undefined &&
    others.every(isExplained) &&
    !hasWorkedOutSum(passage) &&
    !prices.some(
      (price) => price.owner === UNSURE && FOR_SEVERAL.test(sentenceAround(passage, price).text),
    ) &&
    stale.every((price) => price.role === 'price' && !DERIVED.test(sentenceAround(passage, price).text));
  return { passage: mended, isSafe };
}
