import type { Brand } from '../brand/brand.ts';
import { shownPrice } from '../brand/products.ts';
import { pricesIn, spellPrice } from '../facts/prices.ts';
import type { ProductFacts } from '../facts/stated.ts';
import type { Question } from '../inbox/questions.ts';
import { formatPhone, readPhone } from '../text/phone.ts';
import { sentencesOf } from '../writing/sentences.ts';
import { isPraise, languageOfVisitor } from './read-visitor.ts';
import { WORDINGS, type Wordings } from './wordings.ts';

/** More than this would make a price list, so the visitor is asked which one they mean. */
const MOST_PRODUCTS_ANSWERED = 4;

export interface AnswerProduct extends ProductFacts {
  details: string;
}

/** All that an answer may say. */
export interface AnswerFacts {
  brand: Brand;
  /** Those that the visitor asks about, at today's prices. */
  products: AnswerProduct[];
  /** The visitor used only a word of their names. */
  isGuessed: boolean;
  /** The text of the post that was commented on, or empty. */
  post: string;
  /** The post shows one of these products, and no price in it is known to have been that product's. */
  mayPostDiffer: boolean;
  /** Absent where a link could not be tapped, or would cost more. */
  link: string | undefined;
  isPrivate: boolean;
}

/** A fact that the answer needed and did not have. */
export const GAPS = [
  'product',
  'guessed-product',
  'price',
  'stated-price',
  'other-price',
  'variant',
  'place',
  'delivery',
  'payment',
] as const;
export type Gap = (typeof GAPS)[number];

export interface ReadyAnswer {
  /** The most needed first, so that the last can be left out to fit a network's limit. */
  sentences: string[];
  gaps: Gap[];
}

type Part = [sentence: string, gap?: Gap];

/** An answer from fixed wordings and known facts. None of the visitor's own words go into it. */
export function readyAnswer(text: string, asks: Question[], facts: AnswerFacts): ReadyAnswer | undefined {
  const say = WORDINGS[languageOfVisitor(text, facts.brand.language)];
  if (asks.length === 0) return isPraise(text) ? { sentences: [say.thanks], gaps: [] } : undefined;

  const has = (question: Question) => asks.includes(question);
  const isAboutGoods = has('price') || has('stock') || (has('order') && facts.products.length > 0);
  const isAllSold = facts.products.length > 0 && facts.products.every(({ soldOut }) => soldOut);
  const parts = [
    ...(isAboutGoods ? sayProducts(say, text, asks, facts) : []),
    ...(has('place') ? [sayPlace(say, facts.brand)] : []),
    ...(has('delivery') ? [sayDelivery(say, facts)] : []),
    ...(has('payment') ? [sayPayment(say, facts.brand)] : []),
    ...(isAllSold ? [] : sayHowToOrder(say, facts, has('order'))),
  ];
  const doubts: Gap[] = facts.isGuessed ? ['guessed-product'] : priceDoubt(facts);
  return {
    sentences: parts.map(([sentence]) => sentence),
    gaps: [...new Set([...parts.flatMap(([, gap]) => gap ?? []), ...(isAboutGoods ? doubts : [])])],
  };
}

/** A post that says "now 1,999" may know better than the product does. */
function priceDoubt({ products, post, mayPostDiffer }: AnswerFacts): Gap[] {
  const inPost = new Set(pricesIn(post).map(spellPrice));
  const differs = ({ price, soldOut }: AnswerProduct) =>
    !soldOut && !pricesIn(spellPrice(price)).some((one) => inPost.has(spellPrice(one))) && price !== '';
  const isSaid = products.length <= MOST_PRODUCTS_ANSWERED;
  return isSaid && inPost.size > 0 && mayPostDiffer && products.some(differs) ? ['other-price'] : [];
}

function sayProducts(say: Wordings, text: string, asks: Question[], { products, post }: AnswerFacts): Part[] {
  if (products.length === 0 || products.length > MOST_PRODUCTS_ANSWERED) {
    const [price, ...others] = new Set(pricesIn(post).map(spellPrice));
    const isClear = products.length === 0 && asks.includes('price') && others.length === 0;
    return [price && isClear ? [say.statedPrice(price), 'stated-price'] : [say.whichOne, 'product']];
  }
  const asksStock = asks.includes('stock');
  const parts = products.flatMap(({ name, price, soldOut }): Part[] => {
    if (soldOut) return [[say.soldOut(name)]];
    const cost: Part[] = price ? [[say.price(name, shownPrice(price))]] : [];
    if (!asksStock) return price ? cost : [[say.noPrice(name), 'price']];
    if (!price && asks.includes('price')) return [[say.inStock(name)], [say.noPrice(name), 'price']];
    return [[say.inStock(name)], ...(price ? [[say.statedPrice(shownPrice(price))] satisfies Part] : [])];
  });
  const onSale = products.filter(({ soldOut }) => !soldOut);
  return asksStock && onSale.length > 0 ? [...parts, ...sayVariant(say, text, onSale)] : parts;
}

const SIZE = /\b(?:sizes?|saizi|sz|number|namba|no)(?![a-z])|\b(?:small|medium|large|x{1,3}l|\d\d)\b/i;
const COLOUR =
  /\b(?:colou?rs?|rangi|black|white|red|blue|green|pink|brown|grey|yellow|purple|maroon|navy|beige|gold|nyeusi|nyeupe|nyekundu)\b/i;

/** We know only whether a product is sold out, and never which of its sizes or colours are left. */
function sayVariant(say: Wordings, text: string, products: AnswerProduct[]): Part[] {
  const names = products.map(({ name }) => name.toLowerCase()).join(' ');
  const asked = text.replace(/[a-z\d]+/gi, (word) =>
    names.split(' ').includes(word.toLowerCase()) ? '' : word,
  );
  const kind = [SIZE, COLOUR].find((one) => one.test(asked));
  if (!kind) return [];
  const details = products.length === 1 ? sentencesOf(products[0]?.details ?? '') : [];
  const listed = details.find((sentence) => kind.test(sentence) && pricesIn(sentence).length === 0);
  return [
    [listed ? ended(listed) : say.willConfirm(kind === SIZE ? say.thatSize : say.thatColour), 'variant'],
  ];
}

function sayPlace(say: Wordings, { place }: Brand): Part {
  return place ? [say.place(place.replace(/\.$/, ''))] : [say.noPlace, 'place'];
}

function sayDelivery(say: Wordings, { brand }: AnswerFacts): Part {
  return brand.delivery ? [ended(brand.delivery)] : [say.noDelivery, 'delivery'];
}

function sayPayment(say: Wordings, { till, paybill, paybillAccount }: Brand): Part {
  if (till) return [say.till(till)];
  return paybill ? [say.paybill(paybill, paybillAccount)] : [say.noPayment, 'payment'];
}

function sayHowToOrder(say: Wordings, { brand, link, isPrivate }: AnswerFacts, isAsked: boolean): Part[] {
  const phone = readPhone(brand.whatsapp);
  if (link) return [[say.orderLink(link)]];
  if (phone) return [[say.orderByPhone(formatPhone(phone))]];
  return isAsked ? [[isPrivate ? say.orderHere : say.orderByMessage]] : [];
}

const ended = (sentence: string) => sentence.trim().replace(/(?<![.!?])$/, '.');
