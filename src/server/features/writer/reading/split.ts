import { pattern } from '../../../../domain/writing/patterns.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { withHours } from '../tidy.ts';
import { statementsOf } from './learned/marks.ts';
import { NOT_A_NAME } from './vocabulary.ts';

/** One statement of a brief, as typed. */
export interface Piece {
  text: string;
  /** Counts the brief's lines. */
  line: number;
  /** The user ended it, with a comma, a full stop or a new line. */
  isClosed: boolean;
}

const SIZE =
  '(small|medium|large|big|half|full|quarter|kids|adults|single|double|ndogo|kubwa|advance|gate|door|b&w|colou?r)';
/** In "100 small 150 large" each price belongs to the size after it. */
const PRICE_FIRST = pattern(
  String.raw`(?<!${SIZE.replace('(', '(?:')} )\b(\d[\d,]+(?:/[-=])?) (?:for )?${SIZE},? (\d[\d,]+(?:/[-=])?) (?:for )?${SIZE}\b(?! (?:ones? )?\d)`,
  'gi',
);

const isCareful = (sentence: string) =>
  /^\p{Lu}/u.test(sentence) &&
  /[.!?]\s*$/.test(sentence) &&
  NOT_A_NAME.test(sentence.replace(/[!?]/g, '')) &&
  sentence.trim().split(' ').length <= 30;

/** The statements of a message: its lines and sentences, and the parts of those that run on. */
export function split(message: string): Piece[] {
  return withHours(message)
    .replace(/\b(adm|admission|acc|account|phone|id|reg) no\b(?= ?[,.\n]|$| is\b| \d)/gi, '$1 number')
    .replace(/(?<=\d\d(?:\/[-=])?) kilo\b(?! \d)/gi, ' per kilo')
    .replace(PRICE_FIRST, '$2 $1, $4 $3,')
    .split('\n')
    .flatMap((typed, line) =>
      sentencesOf(typed.replace(/^\s*(?:[-*•]|\d{1,2}[.)])\s+/, '')).flatMap((sentence) =>
        statementsOf(sentence, { isCareful: isCareful(sentence) }).map((text, at, all) => ({
          text: (at > 0 ? text.replace(/^(?:and|n|na|&) /i, '') : text).replace(/^[,;.]+ ?|[,;]$/g, ''),
          line,
          isClosed: at === all.length - 1 || /[,;]$/.test(text),
        })),
      ),
    )
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !/^(?:pl[sz]|please|and|n)\W*$/i.test(text));
}
