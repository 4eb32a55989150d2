import { locatePrices, spellPrice } from '../../../domain/facts/prices.ts';
import { escapeRegExp } from '../../../domain/text/escape-regexp.ts';
import { toHashtag } from '../../../domain/text/hashtags.ts';
import { capitalise } from '../../../domain/text/words.ts';
import type { Topic } from '../../../domain/writing/topic.ts';

export type Swap = [from: string, to: string];

/** Replaces whole words and figures, all in one pass: "KES 250" is not found in "KES 2,500" or "KES 250,000". Nothing inside the `kept` words changes. */
export function swapWords(text: string, swaps: Swap[], kept: string[] = []): string {
  const changes = swaps.filter(([from, to]) => from && from !== to);
  if (changes.length === 0) return text;
  const wanted = [...changes, ...kept.filter(Boolean).map((words): Swap => [words, words])].toSorted(
    ([a], [b]) => b.length - a.length,
  );
  const any = wanted.map(([from]) => escapeRegExp(from)).join('|');
  return text.replace(
    new RegExp(`(?<![\\p{L}\\p{N}#]|\\d[,.])(?:${any})(?![\\p{L}\\p{N}]|[,.]\\d)`, 'giu'),
    (found) => {
      const [from, to = found] = wanted.find(([from]) => from.toLowerCase() === found.toLowerCase()) ?? [];
      if (from === to) return found;
      return /^\p{Ll}/u.test(found) && /^\p{Lu}\p{Ll}+(?: \P{Lu}*)?$/u.test(to) ? to.toLowerCase() : to;
    },
  );
}

/** A name is also replaced in its hashtag. */
export function nameSwaps(from: string, to: string): Swap[] {
  const tagOf = (name: string) => toHashtag(capitalise(name)) ?? '';
  return [
    [from, to],
    [tagOf(from), tagOf(to)],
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
  function reprice(text: string): string {
    const found = locatePrices(text).find((one) => spellPrice(one.text) === oldSum);
    return found && price !== topic.price
      ? text.slice(0, found.at) + newSum + text.slice(found.at + found.text.length)
      : text;
  }
  const rename = (text: string) => (name ? swapWords(text, [[topic.name, name]], [name]) : text);
  // Another statement may have the same sum, such as a delivery fee.
  const isOfIt = (detail: string) => detail.toLowerCase().startsWith(topic.name.toLowerCase());
  const details = topic.details.map((detail) => rename(isOfIt(detail) ? reprice(detail) : detail));
  return { ...topic, name, price, details, words: rename(reprice(topic.words)) };
}

/**
 * Whether the topic's posts must be rewritten rather than patched: something was added or removed, or its
 * price could be confused with another sum.
 */
export function mustBeRetold(was: Topic, now: Topic): boolean {
  const [oldSum] = locatePrices(was.price);
  const isShared = now.details.some((detail) =>
    locatePrices(detail).some(({ text }) => spellPrice(text) === oldSum?.text),
  );
  return (
    was.kind !== now.kind ||
    was.date !== now.date ||
    !was.name !== !now.name ||
    !was.price !== !now.price ||
    (was.price !== now.price && isShared)
  );
}
