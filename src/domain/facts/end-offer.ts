import { DEAL } from './days.ts';
import { locateMentions, withShortNames } from './mentions.ts';
import { applyEdits, cutOut, locateWords, overlap, sentenceAround, type Span } from './passage.ts';
import { locateOwnedPrices, UNSURE } from './price-owners.ts';
import { spellPrice } from './prices.ts';
import { amountsIn, withoutPrices } from './reprice.ts';
import type { Facts, Offer, Stated, StatedDay } from './stated.ts';

const MOST_UNSURE = 10;
const URGES = /\b(?:last (?:call|chance|day)|still time|hurry|ends soon|don'?t miss|mwisho)\b/i;
const BEFORE_A_DEADLINE = /,? (?:(?:valid |only )?(?:until|till?|before|through|hadi|mpaka) |for |on )?$/i;
const BEFORE_A_WAS = /,? ?\(?\b(?:was|were|instead of|usually|normally|down from|badala ya|ilikuwa):? $/i;

/**
 * The passage as it is once an offer is over: without its dates and its promises, and with the usual price or none.
 * It gives nothing unless every price that stays is known to be right.
 */
export function endOffer(
  passage: string,
  { products, offers }: Stated,
  over: { days: StatedDay[]; offers: Offer[] },
  facts: Facts,
): string | undefined {
  const subjects = [...products, ...offers].filter(({ name }) => name);
  if (subjects.length === 0) return undefined;
  const prices = locateOwnedPrices(passage, subjects, facts.products);
  if (prices.filter(({ owner }) => owner === UNSURE).length > MOST_UNSURE) return undefined;
  const mentions = withShortNames(passage, subjects, locateMentions(passage, subjects, facts.products));
  const isNeeded = (span: Span) =>
    [...mentions, ...prices.filter(({ role, owner }) => role === 'price' && owner !== UNSURE)].some((one) =>
      overlap(one, span),
    );
  const widened = ({ at, end }: Span, lead: RegExp, tail: RegExp): Span => ({
    at: at - (lead.exec(passage.slice(Math.max(0, at - 24), at))?.[0].length ?? 0),
    end: end + (tail.exec(passage.slice(end, end + 8))?.[0].length ?? 0),
  });
  const hasEnded = (id: string) =>
    over.offers.some((offer) => offer.id === id) ||
    (products.some((product) => product.id === id) && !offers.some((offer) => offer.id === id));

  const dates = over.days.flatMap(({ words }) => locateWords(passage, words));
  const promises = [...passage.matchAll(new RegExp(`${DEAL.source}|${URGES.source}`, 'gi'))].map(
    ({ 0: words, index: at }) => ({ at, end: at + words.length }),
  );
  if (
    promises.some(
      (span) => isNeeded(sentenceAround(passage, span)) && !mentions.some((name) => overlap(name, span)),
    )
  )
    return undefined;
  const former = prices.filter(({ role, owner }) => role === 'was' && hasEnded(owner));
  const cut = cutOut(passage, [
    ...[...dates, ...promises].map((span) => sentenceAround(passage, span)).filter((one) => !isNeeded(one)),
    ...dates.map((span) => widened(span, BEFORE_A_DEADLINE, /^ (?:only|tu|pekee)\b/i)),
    ...former.map((span) => widened(span, BEFORE_A_WAS, /^\)/)),
  ]);

  function usualOf(id: string): string {
    const was = former.find(({ owner }) => owner === id);
    const listed = facts.products.find((product) => product.id === id)?.price;
    const usual = offers.find((offer) => offer.id === id)?.usual;
    return spellPrice(listed || usual || (was ? passage.slice(was.at, was.end) : ''));
  }
  const left = locateOwnedPrices(cut, subjects, facts.products);
  if (left.some(({ owner }) => owner === UNSURE)) return undefined;
  const outdated = left.filter(
    ({ owner, amount }) => hasEnded(owner) && !amountsIn(usualOf(owner)).includes(amount),
  );
  // With several prices for one thing, there is no telling which the usual price replaces.
  if (
    outdated.some((one) => outdated.some((other) => other.owner === one.owner && other.amount !== one.amount))
  )
    return undefined;
  const unknown = outdated.filter(({ owner }) => !usualOf(owner));
  if (unknown.length > 0) return unknown.length === outdated.length ? withoutPrices(cut, unknown) : undefined;
  return applyEdits(
    cut,
    outdated.map(({ at, end, owner }) => ({ at, end, text: usualOf(owner) })),
  );
}
