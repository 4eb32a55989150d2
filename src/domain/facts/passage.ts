// A passage is what a reader takes in together: a caption with its title and thread, or a poster's words. Its
// parts are joined by a character that no stored text can hold, so that they can be split again.

import { escapeRegExp } from '../text/escape-regexp.ts';

const BREAK = '\0';

export const toPassage = (parts: string[]): string => parts.join(`\n${BREAK}\n`);

export const partsOf = (passage: string): string[] =>
  passage
    .split(BREAK)
    .map((part, at, all) => part.slice(at > 0 ? 1 : 0, at < all.length - 1 ? -1 : undefined));

export interface Span {
  at: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export const overlap = (a: Span, b: Span): boolean => a.at < b.end && b.at < a.end;

/** Of two edits that overlap, the one that starts first is made. */
export function applyEdits(text: string, edits: Edit[]): string {
  let [edited, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.at - b.at || b.end - a.end)) {
    if (edit.at < done) continue;
    edited += text.slice(done, edit.at) + edit.text;
    done = edit.end;
  }
  return edited + text.slice(done);
}

const SENTENCE_END = /\n| · |(?<!\b(?:kshs?|shs?|kes|no|acc|st|rd))[.!?…]+ +/gi;
/** No fact is read across more characters than this, which keeps a very long text cheap. */
const MAX_SENTENCE_REACH = 400;

/** The sentence around a span, with its full stop. A line, and each item of a poster's row, is one. */
export function sentenceAround(text: string, span: Span): Span & { text: string } {
  const from = Math.max(0, span.at - MAX_SENTENCE_REACH);
  const opening = [...text.slice(from, span.at).matchAll(SENTENCE_END)].at(-1);
  const [closing] = text.slice(span.end, span.end + MAX_SENTENCE_REACH).matchAll(SENTENCE_END);
  const at = from + (opening ? opening.index + opening[0].length : 0);
  const stop = closing ? closing.index + (/^[.!?…]*/.exec(closing[0])?.[0].length ?? 0) : MAX_SENTENCE_REACH;
  const end = Math.min(text.length, span.end + stop);
  return { at, end, text: text.slice(at, end) };
}

export function lineAround(text: string, span: Span): Span & { text: string } {
  const at = text.lastIndexOf('\n', span.at) + 1;
  const next = text.indexOf('\n', span.end);
  const end = next < 0 ? text.length : next;
  return { at, end, text: text.slice(at, end) };
}

const GAP = '\uffff';

/** Takes the spans out, with the separators and the lines that they leave empty. */
export function cutOut(passage: string, spans: Span[]): string {
  const marked = applyEdits(
    passage,
    spans.map(({ at, end }) => ({ at, end, text: GAP })),
  );
  const closeLine = (line: string) => {
    if (!line.includes(GAP)) return [line];
    const closed = line
      .split(' · ')
      .map((item) => item.replaceAll(new RegExp(` *${GAP}`, 'g'), '').trim())
      .filter((item) => /[\p{L}\p{N}]/u.test(item))
      .join(' · ');
    return closed ? [closed] : [];
  };
  return toPassage(
    partsOf(marked).map((part) =>
      part.includes(GAP)
        ? part
            .split('\n')
            .flatMap(closeLine)
            .join('\n')
            .replace(/\n{3,}/g, '\n\n')
            .trim()
        : part,
    ),
  );
}

/** Each place where these exact words stand whole, in any letter case. */
export function locateWords(text: string, words: string): Span[] {
  if (!words) return [];
  return [...text.matchAll(new RegExp(escapeRegExp(words), 'gi'))]
    .map(({ index: at, 0: found }) => ({ at, end: at + found.length }))
    .filter(
      ({ at, end }) =>
        !/(?:[\p{L}\p{N}#]|\d[,.])$/u.test(text.slice(Math.max(0, at - 2), at)) &&
        !/^(?:[\p{L}\p{N}]|[,.]\d)/u.test(text.slice(end, end + 2)),
    );
}
