import { LONGEST_SEARCHED, splitAroundLinks } from '../../text/links.ts';
import { cashtagsIn, emojiIn, mentionsIn } from '../../text/parsers.ts';
import type { NetworkRules } from '../network-rules.ts';

const LINK_WEIGHT = 23;
const EMOJI_WEIGHT = 2;
const LIGHT_RANGES = [
  [0x0000, 0x10ff],
  [0x2000, 0x200d],
  [0x2010, 0x201f],
  [0x2032, 0x2037],
] as const;

export const xRules: NetworkRules = {
  maxLength: 280,
  measure: weightedLength,
  textProblems: (text) => [
    ...(/[\uFFFE\uFEFF\uFFFF]/.test(text)
      ? ['X refuses an invisible character in this text. Retype it.']
      : []),
    ...(cashtagsIn(text.slice(0, LONGEST_SEARCHED)).length > 1 ? ['X allows one $cashtag in a post.'] : []),
  ],
  postProblems({ text, options }) {
    const parts = [text, ...(options?.thread ?? [])].map((part) => part.trim()).filter(Boolean);
    return new Set(parts).size < parts.length ? ['X refuses a text twice, and this thread repeats one.'] : [];
  },
  cautions({ text, options }) {
    const parts = [text, options?.firstComment ?? '', ...(options?.thread ?? [])];
    const [name] = parts.flatMap((part) => mentionsIn(part.slice(0, LONGEST_SEARCHED)));
    return name
      ? [
          `X restricts mentions from apps, and may refuse this post for @${name}. To be safe, leave out the @ sign.`,
        ]
      : [];
  },
  video: () => ({
    seconds: { min: 0.5, max: 20 * 60 },
    aspect: { min: 1 / 3, max: 3 },
    // X takes 8 GB, but only 1,000 chunks of 5 MB.
    maxBytes: 4_000_000_000,
    mimeTypes: ['video/mp4', 'video/quicktime'],
    videoCodecs: ['avc'],
    audioCodecs: ['aac'],
    frameRate: { min: 0, max: 60 },
    sides: { min: 32, max: 1920 },
  }),
  maxGifBytes: 15_000_000,
  maxCommentLength: 280,
  maxThreadParts: 25,
  disclosesAiIn: ['post'],
  needsMedia: false,
  maxImages: 4,
  image: { maxBytes: 5_000_000, maxWidth: 2048 },
  posterSize: { width: 1200, height: 1200 },
  advisedHashtags: 2,
  prefersShortText: true,
  allowsRepeats: false,
  defaultDelayHours: 2,
};

// twitter-text finds the links, but its own count overcounts emoji newer than its tables.
function weightedLength(text: string): number {
  const pieces = splitAroundLinks(text.normalize('NFC'));
  return pieces.reduce((sum, piece) => sum + weighPlainText(piece), (pieces.length - 1) * LINK_WEIGHT);
}

function weighPlainText(text: string): number {
  return emojiIn(text)
    .filter((emoji) => emoji.length > 1 || !isLight(emoji))
    .reduce((weight, emoji) => weight - weighCharacters(emoji) + EMOJI_WEIGHT, weighCharacters(text));
}

function weighCharacters(text: string): number {
  let weight = 0;
  for (const character of text) weight += isLight(character) ? 1 : 2;
  return weight;
}

function isLight(character: string): boolean {
  const codePoint = character.codePointAt(0) ?? 0;
  return LIGHT_RANGES.some(([first, last]) => codePoint >= first && codePoint <= last);
}
