import { wordsOf } from '../text/words.ts';

const MIN_TELLING_WORD = 3;
// Common words of English and Swahili, and those that cameras put in a file's name.
const STOP_WORDS = new Set(
  `the and for our you your with from this that are was has have all new now get out post about
   kwa cha vya katika hii yetu sasa
   img dsc pxl vid image photo video whatsapp screenshot jpg jpeg png webp gif avif heic mp4 mov webm`.split(
    /\s+/,
  ),
);

interface Candidate {
  name: string;
  altText: string;
  tags: string[];
  /** Null if no post has used it. */
  lastUsedAt: Date | null;
}

/** The best match to the text, then the least recently used, then any. `random` gives a number in [0, 1). */
export function pickMedia<File extends Candidate>(
  files: File[],
  text: string,
  random: () => number,
): { file: File; matches: string[] } | undefined {
  const scored = files.map((file) => ({ file, matches: matchingWords(file, text) }));
  const fittest = highest(scored, ({ matches }) => matches.length);
  const equals = highest(fittest, ({ file }) => -(file.lastUsedAt?.getTime() ?? 0));
  return equals[Math.floor(random() * equals.length)];
}

/** The words of the text that the file's name, alt text or tags also hold. */
export function matchingWords(file: Omit<Candidate, 'lastUsedAt'>, text: string): string[] {
  const own = keywordsOf([file.name, file.altText, ...file.tags].join(' '));
  return [...keywordsOf(text)].filter(([stem]) => own.has(stem)).map(([, word]) => word);
}

/** Keyed by the word without a final "s", so that "jar" finds "jars". */
export function keywordsOf(text: string): Map<string, string> {
  const words = wordsOf(text).filter((word) => word.length >= MIN_TELLING_WORD && !STOP_WORDS.has(word));
  return new Map(words.map((word) => [word.replace(/s$/, ''), word]));
}

function highest<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const top = items.reduce((best, item) => Math.max(best, score(item)), -Infinity);
  return items.filter((item) => score(item) === top);
}
