import emojiRegex from 'emoji-regex';
import { openFont } from '../../../infra/open-font.ts';

// Parsed once, since reading a font's tables costs more than drawing a report.
export const FONTS = {
  regular: openFont('plus-jakarta-sans/400Regular/PlusJakartaSans_400Regular.ttf'),
  bold: openFont('plus-jakarta-sans/700Bold/PlusJakartaSans_700Bold.ttf'),
  emoji: openFont('noto-emoji/600SemiBold/NotoEmoji_600SemiBold.ttf'),
};

const EMOJI_RUN = new RegExp(`((?:${emojiRegex().source})+)`);
const UNKNOWN = '?';

/** The stretches of a line that share a font. */
export function runsOf(line: string): { text: string; isEmoji: boolean }[] {
  return line
    .split(EMOJI_RUN)
    .map((text, index) => ({ text: text.replace(/[\uFE0E\uFE0F]/gu, ''), isEmoji: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}

/** On one line, with a mark for each letter that the fonts lack. Social media's styled letters become plain ones. */
export function drawable(text: string): string {
  return runsOf(text.normalize('NFC').replace(/\s+/g, ' ').trim())
    .map((run) =>
      run.isEmoji
        ? run.text
        : run.text.replace(
            /[^ -~]/gu,
            (letter) =>
              [letter, letter.normalize('NFKC')].find(hasGlyphs) ?? (/\p{C}/u.test(letter) ? '' : UNKNOWN),
          ),
    )
    .join('');
}

const hasGlyphs = (text: string) =>
  Array.from(text).every((point) => FONTS.regular.hasGlyphForCodePoint(point.codePointAt(0) ?? 0));
