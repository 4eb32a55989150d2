import { findHashtags } from '../text/words.ts';
import { findFigures } from './figures.ts';

/** Each with the space that follows it, so that joining them gives the text back. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?…]["”)]? +|\n)(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No)\. +)(?=\S)/i);
}

/** Drops whole sentences from the end until the text is short enough. The first stays, and so does any fact. */
export function dropSentences(
  text: string,
  isShortEnough: (text: string) => boolean,
  keep: string[],
): string {
  const sentences = sentencesOf(text);
  const kept = keep.filter(Boolean).map((words) => words.toLowerCase());
  const joined = () =>
    sentences
      .join('')
      .replace(/ +\n/g, '\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim();

  for (let at = sentences.length - 1; at > 0 && !isShortEnough(joined()); at -= 1) {
    const sentence = sentences[at] ?? '';
    const matters =
      findFigures(sentence).length > 0 ||
      findHashtags(sentence).length > 0 ||
      kept.some((words) => sentence.toLowerCase().includes(words));
    if (!matters) sentences[at] = /\n*$/.exec(sentence)?.[0] ?? '';
  }
  return joined();
}
