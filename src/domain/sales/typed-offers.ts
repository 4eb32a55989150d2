import { locateMentions } from '../facts/mentions.ts';
import { applyEdits, locateWords, sentenceAround, type Span } from '../facts/passage.ts';
import { locateOwnedPrices, locateSums, UNSURE } from '../facts/price-owners.ts';
import { spellPrice } from '../facts/prices.ts';
import { withAmount } from '../facts/reprice.ts';
import { firstDayOf } from '../facts/stated-days.ts';
import type { Named, Offer, StatedDay } from '../facts/stated.ts';
import { wordsOf } from '../text/words.ts';
import { unitAmount, withoutOldPrice } from './amounts.ts';

type Product = Named & { price: string };

const NAMES_AN_OFFER = /\b(?:offers?|ofa|sale|discount|punguzo|promo|deal|valid)\b/i;
const BEFORE_A_LAST_DAY = /\b(?:until|till?|through|ends?|ending|hadi|mpaka|inaisha)(?: on)?:? $/i;
const AFTER_AN_ONLY_DAY = /^ (?:only|tu|pekee)\b/i;
const CONDITION =
  /\d|\b(?:or|au|if|when|buy|with|wholesale|jumla|members?|students?|kids?|kuanzia|uki\w+|for(?! (?:only|just)\b) +\p{L}+)\b/iu;
const JOINS_NAME_AND_PRICE = new Set(
  `a are at bei but down each for going is just kwa leo ni now offer ofa on only price sale sasa the to today
  tu was were`.split(/\s+/),
);

/**
 * The offers in a text that no writer was told of, such as "Red heels now 1,999 until Friday". What it finds is
 * shown to customers, so it takes only one lower price that plainly is the product's, and that has a last day.
 */
export function typedOffers(
  text: string,
  stated: { days: StatedDay[]; products: Product[] },
  catalogue: Product[],
): Offer[] {
  const mentions = locateMentions(text, [], catalogue).filter(({ isTag }) => !isTag);
  const named = catalogue.filter(({ id }) => mentions.some((mention) => mention.id === id));
  const prices = locateOwnedPrices(text, named, catalogue);
  const days = stated.days.flatMap((day) =>
    locateWords(text, day.words).map((span) => ({ ...day, ...span })),
  );

  return named.flatMap(({ id, name, price: usual }) => {
    const [price, another] = prices.filter(({ owner, role }) => owner === id && role === 'price');
    const mention = mentions.findLast((one) => one.id === id && price && one.end <= price.at);
    if (!price || another || !mention) return [];
    // A post that gave the list price does not become an offer when that price is raised.
    const listed = [usual, ...stated.products.flatMap((was) => (was.id === id ? was.price : []))];
    if (!listed.every((one) => price.amount > 0 && price.amount < (unitAmount(one) ?? 0))) return [];

    const own = spellPrice(withoutOldPrice(usual));
    const units = wordsOf(own).flatMap((word) => (word === 'for' ? [] : locateWords(text, word)));
    const rest = blankOut(text, [
      ...mentions,
      ...prices.filter(({ owner }) => owner !== UNSURE),
      ...days,
      ...units,
    ]);
    const sentence = sentenceAround(text, price);
    const isPlain =
      wordsOf(rest.slice(mention.end, price.at)).every((word) => JOINS_NAME_AND_PRICE.has(word)) &&
      !CONDITION.test(rest.slice(sentence.at, sentence.end));
    const last = days.findLast((day) => endsOffer(text, day, sentence));
    const [sum] = locateSums(own);
    if (!isPlain || !last || !sum) return [];
    const from = firstDayOf(text, last.saidOn, last.date);
    return {
      id,
      name,
      price: applyEdits(own, [withAmount(own, sum, price.amount)]),
      usual,
      from,
      until: last.date,
    };
  });
}

/** Keeps every position, and leaves no word where a span was. */
const blankOut = (text: string, spans: Span[]) =>
  applyEdits(
    text,
    spans.map(({ at, end }) => ({ at, end, text: '_'.repeat(end - at) })),
  );

function endsOffer(text: string, day: StatedDay & Span, ofPrice: Span): boolean {
  const sentence = sentenceAround(text, day);
  const namesOffer = NAMES_AN_OFFER.test(sentence.text);
  if (sentence.at !== ofPrice.at && !namesOffer) return false;
  return (
    BEFORE_A_LAST_DAY.test(text.slice(sentence.at, day.at)) ||
    AFTER_AN_ONLY_DAY.test(text.slice(day.end)) ||
    (namesOffer && /week|wiki|\d ?(?:[-–]|to|hadi) ?\d/i.test(day.words))
  );
}
