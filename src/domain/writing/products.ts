import type { Brand } from '../brand.ts';
import { wordsOf } from '../text.ts';
import { readFacts, type Facts } from './facts.ts';
import type { Commission, Idea } from './idea.ts';
import { AMOUNT, pattern } from './patterns.ts';

type Product = Idea['product'];

const BARE_AMOUNT = pattern(`^${AMOUNT}$`);

/** What a run can speak of: the request's subject, then the brand's other products. */
export function productsOf({ facts, brand, brief }: Commission): [Product, ...Product[]] {
  const listed = brand.products.map(({ name, price }) => ({
    name,
    price: BARE_AMOUNT.test(price) ? `KES ${price}` : price,
  }));
  const same = listed.find(({ name }) => keyOf(name) === keyOf(facts.subject));
  const subject = { name: facts.subject, price: facts.price ?? same?.price ?? '' };
  if (brief.postType === 'event' || !facts.subjectIsThing) return [subject];
  // A listed price must not contradict the request's, so a product that may be the same thing is left out.
  const isOther = ({ name }: Product) =>
    facts.fromBrand
      ? name !== subject.name
      : !keyOf(name).includes(keyOf(subject.name)) && !keyOf(subject.name).includes(keyOf(name));
  return [subject, ...listed.filter(isOther)];
}

/** Stands in for a request that names no topic. */
export function factsOfBrand({ products: [first], sells }: Brand): Facts | undefined {
  const facts = first
    ? { subject: first.name, subjectIsThing: true, price: undefined, details: [] }
    : readFacts(sells);
  return facts && { ...facts, fromBrand: true };
}

/** The request's details, if the post is about its subject. An offer that is over is left out. */
export function detailsFor(
  { facts, brief }: Commission,
  { product, lapsed = [] }: Pick<Idea, 'product' | 'lapsed'>,
): string[] {
  if (product.name !== facts.subject) return [];
  const standsAlone = facts.subjectIsThing && brief.postType !== 'event';
  return facts.details.filter((detail) => !(standsAlone && lapsed.includes(detail)));
}

const keyOf = (name: string) =>
  wordsOf(name)
    .filter((word) => word !== 'our')
    .join(' ');
