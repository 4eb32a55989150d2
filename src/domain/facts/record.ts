import { locateContact } from './contacts.ts';
import { locateMentions } from './mentions.ts';
import { locateWords, sentenceAround } from './passage.ts';
import { locateOwnedPrices, UNSURE } from './price-owners.ts';
import { amountsIn } from './reprice.ts';
import { readStatedDays } from './stated-days.ts';
import {
  CONTACTS,
  NO_FACTS,
  type Facts,
  type Offer,
  type Stated,
  type StatedDay,
  type StatedProduct,
} from './stated.ts';

/** What a post may be stating: what it stated before an edit, or what its writer was given. */
export interface Sources extends Partial<Omit<Stated, 'products'>> {
  products: Pick<StatedProduct, 'id' | 'name' | 'price'>[];
}

const SOLD_OUT = /\bsold out\b|\bout of stock\b|\b(?:i|zi|ya|vi|ki|li)meisha\b/i;

/**
 * Records which facts the passages state. An earlier fact is kept for as long as its words remain, so that an
 * unrelated edit does not make an old price count as the author's own.
 */
export function recordFacts(
  passages: string[],
  sources: Sources,
  facts: Facts,
  { day, today }: { day: string; today: string },
): Stated {
  const { products: known, offers = [], days: earlier = [], teases, accepted = [] } = sources;
  const current = known.map((product) => facts.products.find(({ id }) => id === product.id));
  const subjects = [...known, ...offers, ...current.filter((product) => product !== undefined)];
  const prices = passages.flatMap((passage) => locateOwnedPrices(passage, subjects, facts.products));
  const sumsOf = (id: string) => prices.filter(({ owner }) => owner === id || owner === UNSURE);
  function states(id: string, price: string): boolean {
    const [sum] = amountsIn(price);
    if (sum === undefined) return passages.some((passage) => locateWords(passage, price).length > 0);
    return sumsOf(id).some(({ amount }) => amount === sum);
  }
  const sentencesOn = (id: string, name: string) =>
    passages.flatMap((passage) =>
      locateMentions(passage, [{ id, name }], facts.products)
        .filter((mention) => mention.id === id && isCalled(passage.slice(mention.at, mention.end), name))
        .map((mention) => sentenceAround(passage, mention).text),
    );

  const read = passages.flatMap((passage) => readStatedDays(passage, day, today));
  const days = [...new Map(read.map((one) => [keyOf(one), one])).values()].map(
    (one) => earlier.find((old) => keyOf(old) === keyOf(one)) ?? one,
  );
  const running = offers
    .filter(({ id, price }) => states(id, price))
    .map((offer) => redated(offer, earlier, days));

  const products = known.map((was, at): StatedProduct => {
    const { id } = was;
    const now = current[at] ?? { ...was, soldOut: false };
    const name = sentencesOn(id, was.name).length > 0 ? was.name : now.name;
    const price = states(id, was.price) ? was.price : now.price;
    const onOffer = running.flatMap((offer) => (offer.id === id ? amountsIn(offer.price) : []));
    const sentences = sentencesOn(id, name);
    const saidSoldOut = now.soldOut || ('soldOut' in was && was.soldOut === true);
    return {
      id,
      name,
      price,
      soldOut: saidSoldOut && sentences.some((sentence) => SOLD_OUT.test(sentence)),
      isNamed: sentences.length > 0,
      isPriced:
        states(id, price) || prices.some(({ owner, amount }) => owner === id && !onOffer.includes(amount)),
    };
  });

  const contacts = CONTACTS.flatMap((contact) => {
    const value = [sources.contacts?.[contact] ?? '', facts.contacts[contact]].find((one) =>
      passages.some((passage) => locateContact(passage, contact, one).length > 0),
    );
    return value ? [[contact, value] as const] : [];
  });
  return { products, offers: running, contacts: Object.fromEntries(contacts), days, teases, accepted };
}

const keyOf = ({ words }: StatedDay) => words.toLowerCase();

/** Whether the words mention a product of this name. */
const isCalled = (words: string, name: string) =>
  locateMentions(words, [{ id: name, name }], NO_FACTS.products).length > 0;

/** If an edit changes the date of an offer's last day, the offer takes the new date. */
function redated(offer: Offer, before: StatedDay[], after: StatedDay[]): Offer {
  const namesEnd = (days: StatedDay[]) => days.some(({ date }) => date === offer.until);
  const [until] = after
    .filter((day) => !before.includes(day))
    .map(({ date }) => date)
    .toSorted()
    .toReversed();
  return until && namesEnd(before) && !namesEnd(after) ? { ...offer, until, from: null } : offer;
}
