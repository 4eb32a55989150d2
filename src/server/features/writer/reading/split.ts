import { LINK, pattern } from '../../../../domain/writing/patterns.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { withHours } from '../tidy.ts';
import { marksOf } from './editor/marks.ts';
import { statementsOf } from './editor/mend.ts';
import { withoutOpening } from './orders.ts';

/** One statement of a brief, as typed. */
export interface Piece {
  text: string;
  /** Counts the brief's lines. */
  line: number;
  /** The user ended it, with a comma, a full stop or a new line. */
  isClosed: boolean;
}

const A_LINK = pattern(String.raw`${LINK}|[@\\/]|\.(?:com|co|ke|org|net|pdf|jpe?g|png)\b`);
const SIZE =
  '(small|medium|large|big|half|full|quarter|kids|adults|single|double|ndogo|kubwa|advance|gate|door|b&w|colou?r)';
/** In "100 small 150 large" each price belongs to the size after it. */
const PRICE_FIRST = pattern(
  String.raw`(?<!${SIZE.replace('(', '(?:')} )\b(\d[\d,]+(?:/[-=])?) (?:for )?${SIZE},? (\d[\d,]+(?:/[-=])?) (?:for )?${SIZE}\b(?! (?:ones? )?\d)`,
  'gi',
);

/** Puts the space back after a stop or a comma, and ends a statement where emoji part two of them. */
const withSpaces = (text: string) =>
  text
    .replace(/,{2,} ?/g, '\n')
    .replace(/\S+/g, (word) =>
      A_LINK.test(word)
        ? word
        : word.replace(/(?<=\p{L}{2})[.,](?=\p{L}{2})|(?<=\d\dk?)\.(?=\p{L}{3})/gu, '$& '),
    )
    .replace(/(?<=\w ?(?:\p{Extended_Pictographic}\uFE0F?){2,}) (?=\p{L})/gu, '\n');

const wordsIn = (text: string) => text.match(/\S+/g) ?? [];

/** The statements of a message: its lines and sentences, and the parts of those that run on. */
export async function split(message: string): Promise<Piece[]> {
  const lines = withHours(withSpaces(message))
    .replace(/(?<=\d\d(?:\/[-=])?) kilo\b(?! \d)/gi, ' per kilo')
    .replace(PRICE_FIRST, '$2 $1, $4 $3,')
    .split('\n')
    .map((typed) => typed.replace(/^\s*(?:[-*•]|\d{1,2}[.)])\s+/, '').trim())
    .filter(Boolean);
  const words = lines.flatMap((typed) => ['\n', ...wordsIn(typed)]).slice(1);
  const marks = (await marksOf(words)).filter((_, at) => words[at] !== '\n');
  return lines
    .flatMap((typed, line) =>
      sentencesOf(typed).flatMap((sentence) =>
        statementsOf(sentence, marks.splice(0, wordsIn(sentence).length)).map((text, at, all) => ({
          text: (at > 0 ? withoutOpening(text.replace(/^(?:and|n|na|&) /i, '')) : text).replace(
            /^[,;.]+ ?|[,;]$/g,
            '',
          ),
          line,
          isClosed: at === all.length - 1 || /[,;]$/.test(text),
        })),
      ),
    )
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !/^(?:pl[sz]|please|and|n)\W*$/i.test(text));
}
