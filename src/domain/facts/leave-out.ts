import { locateMentions, withShortNames } from './mentions.ts';
import { cutOut, lineAround, overlap, partsOf, sentenceAround, type Span } from './passage.ts';
import { locateOwnedPrices, UNSURE } from './price-owners.ts';
import { hasWorkedOutSum } from './reprice.ts';
import type { Facts, Named } from './stated.ts';

const NUMBERED = /^\s*\d{1,2}(?:[.)]|\ufe0f?\u20e3)/;
const CLOSES_A_LIST =
  /^\W*(?:call|whatsapp|dm|order|visit|find|pay|lipa|piga|agiza|karibu|till|free|deliver|we )|^\s*#/i;

/** Removes a product from a list. Returns nothing unless every mention of it is a separate item. */
export function leaveOut(passage: string, id: string, subjects: (Named & { price: string })[], facts: Facts) {
  const mentions = withShortNames(passage, subjects, locateMentions(passage, subjects, facts.products));
  const prices = locateOwnedPrices(passage, subjects, facts.products);
  const others = mentions.filter((one) => one.id !== id && !one.isTag);
  const cuts = mentions
    .filter((one) => one.id === id)
    .map((one) => {
      if (one.isTag) return { at: one.at - 1, end: one.end };
      return [lineAround(passage, one), sentenceAround(passage, one)].find(
        (item) =>
          !/[\p{L}]/u.test(passage.slice(item.at, one.at)) && !others.some((other) => overlap(other, item)),
      );
    });
  const made = cuts.filter((cut) => cut !== undefined);
  const isLeft = prices.some(
    (price) => [id, UNSURE].includes(price.owner) && !made.some((cut) => overlap(cut, price)),
  );
  const isCounted = /\b(?:two|three|four|five|both|all \d|mbili|tatu)\b/i.test(passage);
  if (cuts.length === 0 && !isLeft) return passage;
  if (made.length < cuts.length || isLeft || isCounted || others.length === 0) return undefined;
  const items = made.filter(({ at }) => passage[at] !== '#');
  const leavesTraces =
    hasWorkedOutSum(passage) ||
    items.some(
      (item) => NUMBERED.test(lineAround(passage, item).text) || isDescribedAfter(passage, item, others),
    );
  return leavesTraces ? undefined : cutOut(passage, made);
}

/** Whether the words after an item may be about it, and would be read as another's once it is gone. */
function isDescribedAfter(passage: string, item: Span, others: Span[]): boolean {
  const next = others.find(({ at }) => at >= item.end);
  const [after = ''] = partsOf(passage.slice(item.end, next && sentenceAround(passage, next).at));
  const [own = ''] = next ? [after] : after.split(/\n\s*\n/);
  return /\p{L}/u.test(own) && (next !== undefined || !CLOSES_A_LIST.test(own));
}
