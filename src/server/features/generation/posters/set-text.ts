import { createRequire } from 'node:module';
import { openSync, type Font } from 'fontkit';

const FONT_FILES = {
  heavy: '800ExtraBold/PlusJakartaSans_800ExtraBold.ttf',
  medium: '600SemiBold/PlusJakartaSans_600SemiBold.ttf',
};
const LINE_HEIGHT = 1.14;
const SMALLEST_SIZE = 26;

type Weight = keyof typeof FONT_FILES;

export interface TextBlock {
  width: number;
  height: number;
  /** SVG outlines with their top left corner here. Outlines need no installed font, and hold no markup of the user's. */
  draw: (x: number, y: number, colour: string) => string;
}

const fonts = new Map<Weight, Font>();

/** Sets a text as large as fits the box. What does not fit at the smallest size is cut, with an ellipsis. */
export function setText(
  text: string,
  weight: Weight,
  box: { width: number; height: number; largestSize: number },
): TextBlock {
  const font = loadFont(weight);
  const words = drawable(font, text).split(/\s+/).filter(Boolean);
  const widthOf = (line: string, size: number) => (font.layout(line).advanceWidth * size) / font.unitsPerEm;

  let size = box.largestSize;
  const wrap = () => wrapWords(words, (line) => widthOf(line, size) <= box.width);
  const fits = (lines: string[]) =>
    lines.length * size * LINE_HEIGHT <= box.height &&
    lines.every((line) => widthOf(line, size) <= box.width);
  while (size > SMALLEST_SIZE && !fits(wrap())) size = Math.max(SMALLEST_SIZE, Math.floor(size * 0.92));

  const wrapped = wrap();
  const lines = wrapped.slice(0, Math.floor(box.height / (size * LINE_HEIGHT))).map((line, index, kept) => {
    if (widthOf(line, size) <= box.width && (index < kept.length - 1 || kept.length === wrapped.length))
      return line;
    let cut = line;
    while (widthOf(`${cut}…`, size) > box.width) cut = cut.slice(0, -1);
    return `${cut}…`;
  });

  return {
    width: Math.max(0, ...lines.map((line) => widthOf(line, size))),
    height: lines.length * size * LINE_HEIGHT,
    draw: (x, y, colour) =>
      lines
        .map(
          (line, index) =>
            `<path fill="${colour}" d="${outline(font, line, size, x, y + (index * LINE_HEIGHT + 0.93) * size)}"/>`,
        )
        .join(''),
  };
}

function wrapWords(words: string[], fitsLine: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fitsLine(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function outline(font: Font, line: string, size: number, left: number, baseline: number): string {
  const scale = size / font.unitsPerEm;
  const { glyphs, positions } = font.layout(line);
  let x = left;
  return glyphs
    .map((glyph, index) => {
      const { xOffset = 0, yOffset = 0, xAdvance = 0 } = positions[index] ?? {};
      const path = glyph.path
        .transform(scale, 0, 0, -scale, x + xOffset * scale, baseline - yOffset * scale)
        .toSVG();
      x += xAdvance * scale;
      return path;
    })
    .join('');
}

// Emoji and other characters that the font lacks would be drawn as boxes.
function drawable(font: Font, text: string): string {
  return text
    .normalize('NFC')
    .replace(/\S/gu, (character) =>
      font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) ? character : '',
    );
}

function loadFont(weight: Weight): Font {
  const path = () =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/plus-jakarta-sans/${FONT_FILES[weight]}`);
  const font = fonts.get(weight) ?? (openSync(path()) as Font);
  fonts.set(weight, font);
  return font;
}
