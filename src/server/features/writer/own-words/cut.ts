import { LEAVES_OPEN } from '../reading/vocabulary.ts';
import type { BodyLine } from './body.ts';

const LONG_LINE = 160;
const FEWEST_WORDS = 4;
/** Part of a price, a day or a number, or the word that leads to one. */
const OF_A_FIGURE = /\d|^(?:KES|mia|elfu|soo|saa|tarehe)$/i;

export const isOverlong = ({ text }: BodyLine) => text.length > LONG_LINE;

/** The lines with the end of the longest replaced by "…", or nothing if it cannot lose any more. */
export function withLongestCut(lines: BodyLine[]): BodyLine[] | undefined {
  const [longest] = lines.toSorted((a, b) => b.text.length - a.text.length);
  const words = longest?.text.replace(/…$/, '').split(' ') ?? [];
  const room = Math.floor(words.length * 0.9);
  const canEnd = (word: string, at: number) =>
    at >= FEWEST_WORDS - 1 &&
    at < room &&
    !LEAVES_OPEN.test(word) &&
    ![words[at - 1] ?? '', word, words[at + 1] ?? ''].some((each) => OF_A_FIGURE.test(each));
  const comma = words.findLastIndex((word, at) => word.endsWith(',') && at > room * 0.7 && canEnd(word, at));
  const end = comma < 0 ? words.findLastIndex(canEnd) : comma;
  if (end < 0) return undefined;
  const text = `${words
    .slice(0, end + 1)
    .join(' ')
    .replace(/[,;:.]$/, '')}…`;
  return lines.map((line) => (line === longest ? { ...line, text } : line));
}
