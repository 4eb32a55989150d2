import { lettersOf } from '../../../domain/text/letters.ts';
import { shapeWord, SPACE, type Face, type Word } from './shape-word.ts';

const SMALLEST_SIZE = 20;
const LINE_GAP = 0.05;
const FACES: Record<Face, { leading: number; tracking: number }> = {
  heavy: { leading: 1.1, tracking: -0.02 },
  medium: { leading: 1.34, tracking: 0 },
  tall: { leading: 1.02, tracking: 0.006 },
  serif: { leading: 1.08, tracking: -0.015 },
  italic: { leading: 1.16, tracking: -0.01 },
  emoji: { leading: 1.2, tracking: 0 },
};

export interface TextBox {
  width: number;
  height: number;
  largestSize: number;
  centred?: boolean;
  tracking?: number;
}

export interface TextBlock {
  width: number;
  height: number;
  /** The box had no room for the end of the text. */
  isCut: boolean;
  /** SVG outlines with their top left corner here. Outlines need no installed font, and hold no markup of the user's. */
  draw: (x: number, y: number, colour: string) => string;
}

/** Sets a text as large as fits the box, in lines of even length. Words are broken, then cut, only as a last resort. */
export function setText(text: string, face: Face, box: TextBox): TextBlock {
  const { leading, tracking: usual } = FACES[face];
  const tracking = box.tracking ?? usual;
  const space = SPACE + Math.max(0, 2 * tracking);
  const shape = (word: string) => shapeWord(word, face, tracking);
  const whole = wordsIn(text)
    .map(shape)
    .filter((word) => word.svg);
  const widthOf = (line: Word[]) => line.reduce((sum, word) => sum + word.width + space, -space);
  const heightOf = (lines: Word[][]) =>
    (baselinesOf(lines, leading).at(-1) ?? 0) + most(lines.at(-1), 'drop');

  // A link or a very long word is broken rather than left to shrink all the rest.
  const widest = box.width / Math.max(SMALLEST_SIZE, box.largestSize * 0.3);
  const words = whole.flatMap((word) => (word.width > widest ? breakWord(word, widest, shape) : [word]));
  const wrap = (width: number) => wrapWords(words, (line) => widthOf(line) <= width);

  let size = Math.min(box.largestSize, box.width / most(words, 'width'));
  while (size > SMALLEST_SIZE && heightOf(wrap(box.width / size)) * size > box.height) size *= 0.96;

  let measure = box.width / size;
  const count = wrap(measure).length;
  const isAsGood = (lines: Word[][]) => lines.length === count && heightOf(lines) * size <= box.height;
  while (count > 1 && measure > most(words, 'width') && isAsGood(wrap(measure * 0.97))) measure *= 0.97;

  let lines = wrap(measure);
  for (let kept = words.length - 1; kept >= 0 && heightOf(lines) * size > box.height; kept--) {
    const shown = kept > 0 ? [...words.slice(0, kept), shape('…')] : [];
    lines = wrapWords(shown, (line) => widthOf(line) <= box.width / size);
  }

  const width = Math.max(0, ...lines.map(widthOf));
  const baselines = baselinesOf(lines, leading);
  const outlines = lines.flatMap((line, row) => {
    const indent = box.centred ? (width - widthOf(line)) / 2 : 0;
    return line.map(({ svg }, at) => {
      const x = indent + widthOf(line.slice(0, at)) + space;
      return `<g transform="translate(${x} ${baselines[row]})">${svg}</g>`;
    });
  });
  return {
    width: width * size,
    height: heightOf(lines) * size,
    isCut: lines.at(-1)?.at(-1) !== words.at(-1),
    draw: (x, y, colour) =>
      `<g fill="${colour}" transform="translate(${x} ${y}) scale(${size})">${outlines.join('')}</g>`,
  };
}

/** A currency stays on the line of its amount. */
function wordsIn(text: string): string[] {
  const plain = text.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ');
  return plain.match(/(?:(?:KES|Kshs?\.?|Till|Paybill) (?=\d))?\S+/gi) ?? [];
}

function most(words: Word[] | undefined, measure: 'width' | 'rise' | 'drop'): number {
  return Math.max(0, ...(words ?? []).map((word) => word[measure]));
}

/** Lines move apart where an accent, as on Ũ, would touch the line above. */
function baselinesOf(lines: Word[][], leading: number): number[] {
  let baseline = 0;
  return lines.map((line, row) => {
    const rise = most(line, 'rise');
    baseline += row === 0 ? rise : Math.max(leading, most(lines[row - 1], 'drop') + LINE_GAP + rise);
    return baseline;
  });
}

function wrapWords(words: Word[], fits: (line: Word[]) => boolean): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && fits([...line, word])) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

function breakWord(word: Word, widest: number, shape: (text: string) => Word): Word[] {
  const letters = lettersOf(word.text);
  if (word.width <= widest || letters.length < 2) return [word];
  const pieces = Math.ceil(word.width / widest);
  const length = Math.ceil(letters.length / pieces);
  return Array.from({ length: pieces }, (_, at) => letters.slice(at * length, (at + 1) * length).join(''))
    .filter(Boolean)
    .flatMap((piece) => breakWord(shape(piece), widest, shape));
}
