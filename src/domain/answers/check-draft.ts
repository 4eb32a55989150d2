import { pricesIn, spellPrice } from '../facts/prices.ts';
import { inventions } from '../writing/check-writing.ts';
import type { AnswerFacts } from './ready-answer.ts';

/** The facts as lines for a model. They are also all that its draft is checked against. */
export function factLines({ brand, products, link }: AnswerFacts): string[] {
  const lines = [
    ['Business', brand.name],
    ['Sells', brand.sells],
    ...products.flatMap(({ name, price, soldOut, details }) => [
      ['Product', `${name} (${soldOut ? 'sold out' : 'in stock'})`],
      ['Its price', soldOut ? '' : spellPrice(price)],
      ['Its details', details],
    ]),
    ['Place', brand.place],
    ['Delivery', brand.delivery],
    ['M-Pesa till', brand.till],
    ['M-Pesa paybill', brand.paybill],
    ['Paybill account', brand.paybillAccount],
    ['WhatsApp', brand.whatsapp],
    ['Order link', link],
  ];
  return lines.flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
}

/** The prices in a text that are not ours. A till or a size is no price, although its digits are among the facts. */
export function strangePrices(text: string, facts: AnswerFacts): string[] {
  const { brand, products } = facts;
  const priced = [brand.delivery, ...products.flatMap(({ price, details }) => [spellPrice(price), details])];
  const known = new Set(priced.flatMap(pricesIn).map(spellPrice));
  return pricesIn(text).filter((price) => !known.has(spellPrice(price)));
}

/** The figures, promises and names in a model's draft that the business never gave. A visitor's words give nothing. */
export function madeUp(draft: string, facts: AnswerFacts): string[] {
  return [...new Set([...strangePrices(draft, facts), ...inventions(draft, factLines(facts).join('\n\n'))])];
}
