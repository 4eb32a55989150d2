import { capitalise } from '../text.ts';
import { tradeOfWord } from './trades.ts';

const PLAIN_WORDS = new Set(
  `our the a an fresh pure raw free handmade organic homemade kids kids' ladies ladies' men's women's leather wooden chocolate
  vanilla birthday chicken full home office school weekend holiday daily weekly monthly family gel knotless box spiced iced
  second-hand hybrid open live screen house farm black white red blue green brown pink gold silver banana passion pineapple
  strawberry kienyeji mahogany cotton denim canvas steel plastic glass ceramic sisal small large big mini quality original
  genuine natural local official professional custom smart wireless electric hot cold sweet dried baby online private evening
  morning lunchtime website logo graphic business event men women used ex-uk tips`.split(/\s+/),
);
const PLAIN_ENDING = /^\p{L}{3,}(?:ing|tion|less|[^e]ed|able|ful)$/u;

/** A name as it is written inside a sentence. Only a word known to be no name loses its capital, and a Title keeps them all. */
export function midSentence(name: string): string {
  const [first = '', ...rest] = name.split(' ');
  const lower = first.toLowerCase();
  const isTitle =
    rest.some((word) => /^\p{Lu}/u.test(word)) &&
    rest.every((word) => word === capitalise(word)) &&
    !/^(?:our|the)$/.test(lower);
  const isPlain =
    PLAIN_WORDS.has(lower) ||
    PLAIN_ENDING.test(lower) ||
    tradeOfWord(lower) !== undefined ||
    (lower === 'new' && /^\p{Ll}/u.test(rest[0] ?? ''));
  return isPlain && !isTitle && first === capitalise(lower) ? [lower, ...rest].join(' ') : name;
}
