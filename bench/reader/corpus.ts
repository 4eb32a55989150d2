import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sentencesOf } from '../../src/domain/writing/sentences.ts';
import { bareWordsIn, wordsIn, type Word } from '../../src/server/features/writer/reading/learned/words.ts';

/** Words, and which of them have the mark that is to be learned. */
export interface Example {
  words: Word[];
  marked: boolean[];
}

export interface Brief {
  line: string;
  isHeldOut: boolean;
  breaks: Example[];
  commas: Example[];
  names: Example[];
}

/** The text as typed, and the offsets in it of the words that follow `mark`. */
function unmark(line: string, mark: string) {
  const offsets = new Set<number>();
  let text = '';
  for (const token of line.trim().split(/ +/)) {
    if (token === mark || (mark === '^' && token.includes('^'))) offsets.add(text.length);
    if (token !== '|' && token !== '~') text += `${token.replaceAll('^', '')} `;
  }
  return { text: text.trim(), offsets };
}

function examplesOf(line: string, mark: string, read: (text: string) => Word[]): Example[] {
  const { text, offsets } = unmark(line, mark);
  let start = 0;
  return sentencesOf(text).map((sentence) => {
    const words = read(sentence);
    const marked = words.map(({ at }) => offsets.has(start + at) && (at > 0 || mark === '^'));
    start += sentence.length;
    return { words, marked };
  });
}

/** Few lines have commas or line breaks, so some are also learned as if typed with them. */
const withTypedCommas = (line: string) =>
  line.replace(/(?<=\w) ~/g, ',').replace(/(?<=\w) \|/g, (bar, at: number) => (at % 4 ? ', |' : bar));

export function readCorpus(): Brief[] {
  return readFileSync(new URL('corpus.txt', import.meta.url), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const hash = createHash('sha1').update(line).digest().readUInt32BE();
      const isHeldOut = hash % 10 === 0;
      const statements = line.split(' | ');
      const typings = [line, ...({ 1: [withTypedCommas(line)], 2: statements }[hash % 10] ?? [])];
      return {
        line,
        isHeldOut,
        breaks: typings.flatMap((typing) => examplesOf(typing, '|', wordsIn)),
        commas: statements.flatMap((statement) => examplesOf(statement, '~', wordsIn)),
        names: statements.flatMap((statement) => examplesOf(statement, '^', bareWordsIn)),
      };
    });
}
