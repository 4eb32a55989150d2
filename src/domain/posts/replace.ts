import { applyEdits, type Edit } from '../facts/passage.ts';
import { escapeRegExp } from '../text/escape-regexp.ts';
import { capitalise } from '../text/words.ts';

export const MAX_FIND_LENGTH = 200;
export const MAX_REPLACEMENT_LENGTH = 500;
export const MAX_REPLACED_POSTS = 1000;

export interface Search {
  find: string;
  replace: string;
  matchCase: boolean;
  wholeWords: boolean;
}

/** One replacement, with a little of what stands around it. */
export interface Excerpt {
  lead: string;
  found: string;
  put: string;
  tail: string;
}

const CONTEXT = 40;
// "500" is no whole word in "2,500" or "500.50".
const NOT_AFTER_A_WORD = String.raw`(?<![\p{L}\p{M}\p{N}])(?!(?<=\d[,.])\d)`;
const NOT_BEFORE_A_WORD = String.raw`(?![\p{L}\p{M}\p{N}])(?!(?<=\d)[,.]\d)`;

/** Gives the edits that a search makes in a text. What was typed is never read as a pattern. */
export function editFinder(search: Search): (text: string) => Edit[] {
  const { find, matchCase, wholeWords } = search;
  const pattern = new RegExp(
    [
      wholeWords && /^[\p{L}\p{N}]/u.test(find) ? NOT_AFTER_A_WORD : '',
      // Either kind of apostrophe matches, because a phone's keyboard decides which one is typed.
      escapeRegExp(find).replace(/['’]/g, "['’]"),
      wholeWords && /[\p{L}\p{M}\p{N}]$/u.test(find) ? NOT_BEFORE_A_WORD : '',
    ].join(''),
    matchCase ? 'gu' : 'giu',
  );
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: found, index: at }) => {
      const put = inCaseOf(found, search);
      return put === found ? [] : { at, end: at + found.length, text: put };
    });
}

/**
 * The new words take the letter case of those that they replace. A link or a code stays as it was typed, and so
 * does a change of case alone.
 */
function inCaseOf(found: string, { find, replace }: Search): string {
  const isWords = /^[\p{L}\p{M}\p{N}\s'’,!?-]+$/u.test(replace);
  if (!isWords || found === find || find.toLowerCase() === replace.toLowerCase()) return replace;
  if (/\p{Lu}{2}/u.test(found) && !/\p{Ll}/u.test(found)) return replace.toUpperCase();
  return /^\p{Lu}/u.test(found) ? capitalise(replace) : replace;
}

export const lengthAfter = (text: string, edits: Edit[]): number =>
  edits.reduce((length, edit) => length + edit.text.length - (edit.end - edit.at), text.length);

export function excerptOf(text: string, { at, end, text: put }: Edit): Excerpt {
  const cut = (from: number, to: number) => text.slice(Math.max(0, from), to).replace(/\p{Surrogate}/gu, '');
  return {
    lead: (at > CONTEXT ? '…' : '') + cut(at - CONTEXT, at),
    found: text.slice(at, end),
    put,
    tail: cut(end, end + CONTEXT) + (end + CONTEXT < text.length ? '…' : ''),
  };
}

export const replaceIn = (text: string, editsIn: (text: string) => Edit[]): string =>
  applyEdits(text, editsIn(text));
