import { NETWORKS, PROFILES, type Network } from '../networks/network.ts';
import type { Format } from '../networks/post-content.ts';

export const OTHER_PLATFORMS = 'pinterest gbp mastodon snapchat'.split(' ');

const NETWORK_NAMED = new Map(
  NETWORKS.flatMap((network) => {
    const { aliases, codes = [] } = PROFILES[network];
    return [...aliases, ...codes].map((name) => [name, network] as const);
  }),
);
const MAX_LENGTH = 500;
const EVERY = /^(?:all|any|both|every|everywhere|zote|yote)$/;
const NEGATION = /\b(?:except|not|no|but|without|excluding|isipokuwa)\b/i;
const FILLER =
  /^(?:pages?|accounts?|profiles?|business|feed|posts?|videos?|only|com|to|on|publish|share|send|social|media|platforms?|networks?|channels?|mitandao)$/;
const FORMAT_WORDS: [RegExp, Format][] = [
  [/^reels?$/, 'reel'],
  [/^stor(?:y|ies)$/, 'story'],
  [/^shorts?$/, 'short'],
];

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(face|tik|you|linked)[ -](?=book|tok|tube|in\b)/g, '$1')
    .match(/[\p{L}\p{N}_@]+/gu) ?? [];

/** The network that is all that a heading says: "Twitter/X" is one, but "Twitter/X Type" is not. */
export function networkNamed(heading: string): Network | undefined {
  const [first, ...others] = wordsIn(heading).map((word) => NETWORK_NAMED.get(word));
  return others.every((other) => other === first) ? first : undefined;
}

/** Reads a list such as "FB/IG Reels, Pinterest". `others` are its items that name none of our networks. */
export function readPlatforms(cell: string) {
  const networks = new Set<Network>();
  const formats: Partial<Record<Network, Format>> = {};
  const others: string[] = [];
  let isEvery = false;
  for (const item of cell.slice(0, MAX_LENGTH).split(/[,;|+&/\\\n]|\s(?:and|na)\s/i)) {
    const words = wordsIn(item).filter((word) => !FILLER.test(word));
    const formatOf = (word = '') => FORMAT_WORDS.find(([pattern]) => pattern.test(word))?.[1];
    const named = words.filter((word) => !formatOf(word));
    const isKnown = (word: string) => NETWORK_NAMED.has(word) || OTHER_PLATFORMS.includes(word);
    if (named.length === 1 && EVERY.test(named.join())) isEvery = true;
    else if (named.some((word) => NETWORK_NAMED.has(word)) && named.every(isKnown)) {
      others.push(...named.filter((word) => !NETWORK_NAMED.has(word)));
      for (const [at, word] of words.entries()) {
        const [network, format] = [NETWORK_NAMED.get(word), formatOf(words[at + 1])];
        if (network) networks.add(network);
        if (network && format) formats[network] = format;
      }
    } else if (/[\p{L}\p{N}]/u.test(item)) others.push(item.trim());
  }
  return {
    networks: [...networks],
    formats,
    others,
    isEvery,
    isNegated: others.some((one) => NEGATION.test(one)),
  };
}
