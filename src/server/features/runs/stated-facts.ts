import type { Brand } from '../../../domain/brand/brand.ts';
import { findDays } from '../../../domain/facts/days.ts';
import { spellPrice } from '../../../domain/facts/prices.ts';
import { nameSwaps, priceSwaps, swapWords, type Swap } from '../writer/restate.ts';
import type { StatedFacts, TopicRow } from './tables.ts';

export const BRAND_FACTS = ['name', 'whatsapp', 'till', 'paybill', 'paybillAccount', 'place'] as const;

/** The facts that a post about these topics may state. */
export function factsOf(brand: Brand, own: TopicRow[], saidOn: string): StatedFacts {
  return Object.fromEntries([
    ...BRAND_FACTS.map((fact) => [`brand.${fact}`, brand[fact]]),
    ...own.flatMap(({ id, mediaIds, productSeen, facts: { name, price, date, details, words } }) => [
      [`${id}.name`, name],
      [`${id}.price`, price],
      [`${id}.listPrice`, productSeen?.price ?? ''],
      [
        `${id}.date`,
        findDays([...details, words].join('\n'), saidOn).find((day) => day.date === date)?.words ?? '',
      ],
      [`${id}.photos`, mediaIds.join()],
    ]),
  ]) as StatedFacts;
}

/**
 * Returns a function that replaces a text's old facts with those of `now`. Words that merely look like an old
 * fact are kept.
 */
export function factUpdater(
  before: StatedFacts,
  now: StatedFacts,
  own: TopicRow[],
): (text: string) => string {
  const swap = (key: string): Swap => [before[key] ?? '', now[key] ?? ''];
  const kept = [now['brand.name'] ?? '', ...own.flatMap(({ facts }) => [facts.name, ...facts.details])];
  const has = (text: string, words: string) => swapWords(text, [[words, '']], kept) !== text;
  const briefs = own
    .map(({ facts }) => [facts.words, ...facts.details].join('\n'))
    .join('\n')
    .toLowerCase();
  // "Free delivery in Nairobi" is the brief's own, even if the shop was in Nairobi.
  const isBrands = (line: string, [from]: Swap) =>
    line.endsWith(`: ${from}`) || !briefs.includes(from.toLowerCase());
  const contacts = BRAND_FACTS.slice(1).map((fact) => swap(`brand.${fact}`));

  function mendPrices(line: string, { id, facts }: TopicRow): string {
    const [[name], [price, newPrice]] = [swap(`${id}.name`), swap(`${id}.price`)];
    const [listed, newListed] = swap(`${id}.listPrice`);
    // Once its sale is over, a post states the product's own price.
    const isAfterSale = facts.date !== null && listed !== '' && newListed !== '' && !line.includes(price);
    const swaps: Swap[] = [
      ...(isAfterSale ? priceSwaps(spellPrice(listed), spellPrice(newListed)) : []),
      ...priceSwaps(price, newPrice),
      swap(`${id}.date`),
      ...(price && !newPrice ? [[`${name}: ${price}`, name] as Swap] : []),
    ];
    if (own.length === 1) return swapWords(line, swaps, kept);
    // In a list, a product's price lies between its name and the next one's.
    const lower = line.toLowerCase();
    const start = lower.indexOf(name.toLowerCase());
    if (start < 0) return line;
    const next = own.map((other) =>
      lower.indexOf((before[`${other.id}.name`] ?? '').toLowerCase(), start + name.length),
    );
    const end = Math.min(line.length, ...next.filter((at) => at > start));
    return line.slice(0, start) + swapWords(line.slice(start, end), swaps, kept) + line.slice(end);
  }
  const mendLine = (line: string) =>
    swapWords(
      own.reduce(mendPrices, line),
      [
        ...[...contacts.filter((one) => isBrands(line, one)), ...nameSwaps(...swap('brand.name'))].filter(
          ([, to]) => to,
        ),
        ...own.flatMap(({ id }) => nameSwaps(...swap(`${id}.name`))),
      ],
      kept,
    );
  const isGone = (line: string) =>
    contacts.some((one) => !one[1] && isBrands(line, one) && has(line, one[0]));
  return (text) =>
    text
      .split('\n')
      .filter((line, at) => at === 0 || !isGone(line))
      .map(mendLine)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n');
}
