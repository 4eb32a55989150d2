import { setImmediate } from 'node:timers/promises';
import emojiRegex from 'emoji-regex';
import type { Font } from 'fontkit';
import { lettersOf } from '../../../domain/text/letters.ts';
import { openFont } from '../../infra/open-font.ts';

const FONT_FILES = {
  heavy: 'plus-jakarta-sans/800ExtraBold/PlusJakartaSans_800ExtraBold.ttf',
  medium: 'plus-jakarta-sans/600SemiBold/PlusJakartaSans_600SemiBold.ttf',
  tall: 'anton/400Regular/Anton_400Regular.ttf',
  serif: 'fraunces/700Bold/Fraunces_700Bold.ttf',
  italic: 'fraunces/600SemiBold_Italic/Fraunces_600SemiBold_Italic.ttf',
  emoji: 'noto-emoji/600SemiBold/NotoEmoji_600SemiBold.ttf',
};
export type Face = keyof typeof FONT_FILES;

const EMOJI = new RegExp(`^(?:${emojiRegex().source})$`);
const EMOJI_SCALE = 0.85;
export const SPACE = 0.27;
const fonts = new Map<Face, Font>();

/** Outlines on a baseline, measured in ems by their ink. */
export interface Word {
  text: string;
  width: number;
  rise: number;
  drop: number;
  svg: string;
}

/** The letters that no font of ours has, and that are left out rather than drawn as boxes. */
export function undrawable(text: string): string[] {
  const letters = lettersOf(text.normalize('NFC').replace(/[\s\p{Cc}]/gu, ''));
  return [...new Set(letters.filter((letter) => !faceFor(letter, 'medium')))];
}

/** `tracking` is the extra space after each letter. */
export function shapeWord(text: string, face: Face, tracking: number): Word {
  let [pen, left, right, rise, drop, svg] = [0, 0, 0, 0, 0, ''];
  for (const run of runsOf(text, face)) {
    const font = loadFont(run.face);
    const scale = (run.face === 'emoji' ? EMOJI_SCALE : 1) / font.unitsPerEm;
    const { glyphs, positions } = font.layout(run.text);
    for (const [index, { path }] of glyphs.entries()) {
      const { xOffset = 0, yOffset = 0, xAdvance = 0 } = positions[index] ?? {};
      const [x, y] = [pen + xOffset * scale, yOffset * scale];
      if (path.commands.length > 0) {
        const { minX, maxX, minY, maxY } = path.bbox;
        left = Math.min(left, x + minX * scale);
        right = Math.max(right, x + maxX * scale);
        rise = Math.max(rise, y + maxY * scale);
        drop = Math.max(drop, -y - minY * scale);
        svg += `<path transform="matrix(${scale} 0 0 ${-scale} ${x} ${-y})" d="${path.toSVG()}"/>`;
      }
      pen += path.commands.length > 0 || xAdvance === 0 ? xAdvance * scale + tracking : SPACE;
    }
  }
  return {
    text,
    width: right - left,
    rise,
    drop,
    svg: svg && `<g transform="translate(${-left})">${svg}</g>`,
  };
}

/** Loads one font at a time, yielding in between, so that the first poster does not block other requests. */
export async function openFonts(): Promise<void> {
  for (const face of Object.keys(FONT_FILES) as Face[]) {
    await setImmediate();
    shapeWord(face === 'emoji' ? '🍯' : 'Chapisha', face, 0);
  }
  await setImmediate();
}

function runsOf(text: string, wanted: Face) {
  const runs: { face: Face; text: string }[] = [];
  for (const letter of lettersOf(text)) {
    const face = faceFor(letter, wanted);
    const last = runs.at(-1);
    if (!face) continue;
    const drawn = letter.replace(/[\uFE0E\uFE0F]/gu, '');
    if (last?.face === face) last.text += drawn;
    else runs.push({ face, text: drawn });
  }
  return runs;
}

function faceFor(letter: string, wanted: Face): Face | undefined {
  const points = Array.from(letter.replace(/[\uFE0E\uFE0F]/gu, ''), (point) => point.codePointAt(0) ?? 0);
  const faces: Face[] = EMOJI.test(letter) ? ['emoji', wanted] : [wanted, 'medium'];
  return faces.find((face) => points.every((point) => loadFont(face).hasGlyphForCodePoint(point)));
}

function loadFont(face: Face): Font {
  const font = fonts.get(face) ?? openFont(FONT_FILES[face]);
  fonts.set(face, font);
  return font;
}
