import { withoutHashtags, wordsOf } from './words.ts';

const NEAR_DUPLICATE_SHARE = 0.7;

/** How much of a typed text is compared with earlier posts. */
export const COMPARED_LENGTH = 1000;
/** How many typed texts are compared at once: a long thread, and a text for each other network. */
export const MOST_TEXTS = 35;

/** Remembers texts, and tells whether a new one nearly repeats any of them. */
export function repeatDetector(texts: readonly string[]) {
  const known = texts.map(wordPairs);
  return {
    add: (text: string) => void known.push(wordPairs(text)),
    isRepeat: (text: string): boolean => {
      const pairs = wordPairs(text);
      return known.some((other) => sharedShare(pairs, other) >= NEAR_DUPLICATE_SHARE);
    },
  };
}

function wordPairs(text: string): Set<string> {
  const words = wordsOf(withoutHashtags(text));
  return new Set(words.map((word, index) => `${word} ${words[index + 1] ?? ''}`));
}

function sharedShare(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared += 1;
  const all = a.size + b.size - shared;
  return all === 0 ? 1 : shared / all;
}
