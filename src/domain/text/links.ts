import { urlsIn } from './parsers.ts';

// Finding links takes quadratic time, and no network that counts them allows a text this long.
export const LONGEST_SEARCHED = 4000;

/** What a network would turn into links, in order. */
export function findLinks(text: string): string[] {
  return urlsIn(text.slice(0, LONGEST_SEARCHED)).map(({ url }) => url);
}

/** The pieces of the text between its links. */
export function splitAroundLinks(text: string): string[] {
  if (text.length > LONGEST_SEARCHED) return [text];
  const pieces: string[] = [];
  let from = 0;
  for (const { indices } of urlsIn(text)) {
    pieces.push(text.slice(from, indices[0]));
    from = indices[1];
  }
  return [...pieces, text.slice(from)];
}
