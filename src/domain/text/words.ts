const TAG_LETTERS = String.raw`[\p{L}\p{M}\p{N}_]+`;
// Marks that other writing systems put inside a word: joiners, Hebrew and Tibetan marks, Japanese dots and waves,
// Catalan's dot.
const TAG_JOINERS = String.raw`(?:\u200C|\u200D|[\u00B7\u05BE\u05F3\u05F4\u0F0B\u0F0C\u3003\u301C\u309B\u309C\u30A0\u30FB\uA67E\uFF5E]){1,2}`;
// A word can end in one too: a joiner after a virama, a Hebrew geresh, a Tibetan tsheg.
const TAG_ENDING = String.raw`(?:(?<=\p{M})(?:\u200C|\u200D)|[\u05F3\u0F0B])?`;

/** The source of a pattern for one word of a hashtag, in any script. */
export const TAG_WORD = `${TAG_LETTERS}(?:${TAG_JOINERS}${TAG_LETTERS})*${TAG_ENDING}`;

export const HASHTAG = new RegExp(
  String.raw`(?<![\p{L}\p{N}_&/])#(?=[\p{M}\p{N}_]*(?:${TAG_JOINERS})?\p{L})${TAG_WORD}`,
  'gu',
);

export function findHashtags(text: string): string[] {
  return text.match(HASHTAG) ?? [];
}

export function withoutHashtags(text: string): string {
  return text.replace(HASHTAG, '');
}

/** Lower-case words and figures, for comparing texts. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function capitalise(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Unlike `slice`, it never cuts an emoji's code point in half. */
export function firstCharacters(text: string, count: number): string {
  return Array.from(text.slice(0, 2 * count))
    .slice(0, count)
    .join('');
}

const QUOTED_LENGTH = 60;

/** In quotation marks, and cut short between whole characters. */
export function quoted(text: string): string {
  const start = firstCharacters(text, QUOTED_LENGTH);
  return `"${start}${start === text ? '' : '…'}"`;
}
