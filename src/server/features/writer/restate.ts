import { toHashtag } from '../../../domain/hashtags.ts';
import { capitalise } from '../../../domain/text.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { locatePrices, spellPrice } from './prices.ts';

export type Swap = [from: string, to: string];

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Replaces whole words and figures, all in one pass: "KES 250" is not found in "KES 2,500" or "KES 250,000". */
export function swapWords(text: string, swaps: Swap[]): string {
  const wanted = swaps
    .filter(([from, to]) => from && from !== to)
    .toSorted(([a], [b]) => b.length - a.length);
  if (wanted.length === 0) return text;
  const any = wanted.map(([from]) => escaped(from)).join('|');
  return text.replace(
    new RegExp(`(?<![\\p{L}\\p{N}#]|\\d[,.])(?:${any})(?![\\p{L}\\p{N}]|[,.]\\d)`, 'giu'),
    (found) => {
      const [, to = found] = wanted.find(([from]) => from.toLowerCase() === found.toLowerCase()) ?? [];
      return /^\p{Ll}/u.test(found) && /^\p{Lu}\p{Ll}+(?: \P{Lu}*)?$/u.test(to) ? to.toLowerCase() : to;
    },
  );
}

/** A name also stands in its hashtag. */
export function nameSwaps(from: string, to: string): Swap[] {
  const [oldTag, newTag] = [from, to].map((name) => toHashtag(capitalise(name)) ?? '');
  return [
    [from, to],
    [oldTag ?? '', newTag ?? ''],
  ];
}

/** A writer may part a price's sum from its "for 500g". */
export function priceSwaps(from: string, to: string): Swap[] {
  const [oldSum = '', newSum = ''] = [from, to].map((price) => locatePrices(price)[0]?.text);
  const onlyTheSumDiffers = from.replace(oldSum, '') === to.replace(newSum, '');
  return [
    [from, to],
    [oldSum, onlyTheSumDiffers ? newSum : to],
  ];
}

/** The topic with another name or price, in the user's own words too. */
export function restateTopic(
  topic: Topic,
  { name = topic.name, price = topic.price }: Partial<Topic>,
): Topic {
  const oldSum = locatePrices(topic.price)[0]?.text;
  const newSum = locatePrices(price)[0]?.text ?? price;
  function restate(text: string): string {
    const typed =
      price === topic.price ? [] : locatePrices(text).filter((found) => spellPrice(found.text) === oldSum);
    return swapWords(text, [
      ...(name ? [[topic.name, name] as Swap] : []),
      ...typed.map((found): Swap => [found.text, newSum]),
    ]);
  }
  return { ...topic, name, price, details: topic.details.map(restate), words: restate(topic.words) };
}
