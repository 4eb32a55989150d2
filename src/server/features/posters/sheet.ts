import type { PosterWords } from '../../../domain/posters/design.ts';
import type { Palette } from '../../../domain/posters/palette.ts';
import type { TextBlock } from './set-text.ts';

export const MARGIN = 80;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Logo {
  /** A data URL. */
  url: string;
  /** Width over height. */
  aspect: number;
  /** The logo is too pale to be seen on white. */
  isPale: boolean;
}

export interface Photo {
  /** A data URL. */
  url: string;
  /** A small blurred copy, to fill the room around it. */
  blurUrl: string;
  /** Width over height. */
  aspect: number;
}

/** What a layout is given. The shorter side is always 1080 units. */
export interface Sheet extends Palette {
  width: number;
  height: number;
  /** Words stay between these two heights, clear of the signature and of a story's buttons. */
  top: number;
  bottom: number;
  words: PosterWords;
  name: string;
  logo: Logo | undefined;
}

export interface Lettering extends Box {
  svg: string;
  colour: string;
  isCut: boolean;
}

/** SVG, or words. Later marks lie over earlier ones. */
export type Mark = string | Lettering;

export function place(
  { width, height, isCut, draw }: TextBlock,
  x: number,
  y: number,
  colour: string,
): Lettering {
  return { x, y, width, height, colour, isCut, svg: draw(x, y, colour) };
}

export function centre(text: TextBlock, x: number, y: number, colour: string): Lettering {
  return place(text, x - text.width / 2, y - text.height / 2, colour);
}

/** The sheet's width between two heights. */
export function band({ width }: Sheet, from: number, to: number, margin = MARGIN): Box {
  return { x: margin, y: from, width: width - 2 * margin, height: to - from };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export const whole = (sheet: Sheet) => band(sheet, 0, sheet.height, 0);

/** Where a picture should end to leave the words below it their room, which grows with their length. */
export function pictureEnd({ top, bottom, words: { label, headline, detail, badge } }: Sheet): number {
  const room = 230 + Math.min(170, headline.length * 3) + Math.min(130, detail.length * 2);
  return bottom - (room + (label ? 30 : 0) + (badge ? 20 : 0)) * ((bottom - top) / 1000) ** 0.55;
}
