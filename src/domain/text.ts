const HASHTAG = /(?<![\p{L}\p{N}_&/])#[\p{L}\p{M}\p{N}_]*\p{L}[\p{L}\p{M}\p{N}_]*/gu;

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

const QUOTED_LENGTH = 60;

/** In quotation marks, and cut short between whole characters. */
export function quoted(text: string): string {
  const start = Array.from(text.slice(0, 2 * QUOTED_LENGTH))
    .slice(0, QUOTED_LENGTH)
    .join('');
  return `"${start}${start === text ? '' : '…'}"`;
}
