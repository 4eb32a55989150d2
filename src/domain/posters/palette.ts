import type { Brand } from '../brand/brand.ts';
import { contrast, inkOn, luminance, mix, READABLE } from './colour.ts';
import type { Mood } from './design.ts';

const GOLD = '#ffc43d';
const CLAY = '#b8360f';
const CREAM = '#fffaf0';
/** The least contrast at which a shape stands out from what is behind it. */
const DISTINCT = 1.7;
const MIDDLING = 0.27;

/** For a brand that has chosen no colours. Its name picks one, so its posters still belong together. */
const DEFAULT_COLOURS = [
  ['#0f5c46', GOLD],
  ['#c2410c', '#ffd166'],
  ['#1e3a8a', '#ff9f68'],
  ['#9d174d', '#ffc9a3'],
  ['#0b6470', '#ffb74a'],
];

/** A background colour, and the colours that are drawn on it. */
export interface Surface {
  fill: string;
  ink: string;
  /** For the words that should catch the eye. */
  highlight: string;
  /** For patterns that run behind words. */
  tone: string;
  /** For badges and ornaments. */
  pop: string;
  onPop: string;
}

export interface Palette {
  ground: Surface;
  card: Surface;
  night: Surface;
  /** The brand's two colours, then its darkest and its palest. */
  swatches: [string, string, string, string];
}

export function paletteOf({ colours, name }: Pick<Brand, 'colours' | 'name'>, mood: Mood): Palette {
  const own = colours.filter((colour) => /^#[\da-f]{6}$/i.test(colour));
  const house = DEFAULT_COLOURS[seedOf(name) % DEFAULT_COLOURS.length] ?? [];
  const [main = CLAY, ...others] = own.length > 0 ? own : house;
  const accent = others[0] ?? (contrast(main, GOLD) >= DISTINCT ? GOLD : CLAY);
  const deeper = luminance(main) <= luminance(accent) ? main : accent;
  const dark = mix(deeper, '#0c0a0d', luminance(deeper) > 0.3 ? 0.86 : 0.72);
  const paper = mix(CREAM, accent, 0.08);

  // Darkens a mid-tone until pale text is readable on it, because black text there looks muddy.
  const deepened = (colour: string): string =>
    contrast(colour, paper) >= READABLE || luminance(colour) > MIDDLING || luminance(colour) < 0.1
      ? colour
      : deepened(mix(colour, '#000000', 0.04));

  function surface(colour: string): Surface {
    const fill = deepened(colour);
    const ink = inkOn(fill, [paper, dark]);
    const towardsInk = mix(fill, ink, 0.07);
    const awayFromInk = mix(fill, luminance(ink) > luminance(fill) ? '#000000' : '#ffffff', 0.14);
    const tone = contrast(ink, towardsInk) >= 1.5 * READABLE ? towardsInk : awayFromInk;
    const vivid = [accent, main, ...others]
      .map(deepened)
      .toSorted((a, b) => contrast(b, fill) - contrast(a, fill));
    const pop = vivid.find((one) => contrast(one, fill) >= DISTINCT) ?? ink;
    const highlight = vivid.find((one) => [fill, tone].every((on) => contrast(one, on) >= READABLE));
    return { fill, ink, tone, pop, highlight: highlight ?? ink, onPop: inkOn(pop, [paper, dark]) };
  }

  const ground = { brand: main, light: paper, dark, accent }[mood];
  return {
    ground: surface(ground),
    card: surface(contrast(ground, paper) < 1.2 ? '#ffffff' : paper),
    night: surface(dark),
    swatches: [main, accent, dark, paper],
  };
}

/** A number that is always the same for one text. */
export function seedOf(text: string): number {
  return new TextEncoder().encode(text).reduce((seed, byte) => (seed * 31 + byte) % 1_000_003, 7);
}
