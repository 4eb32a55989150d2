import type { PosterWords } from '../../../domain/posters/design.ts';
import type { Surface } from '../../../domain/posters/palette.ts';
import { lettersOf } from '../../../domain/text/letters.ts';
import { setText, type TextBlock } from './set-text.ts';
import { type Face } from './shape-word.ts';
import { burst, disc, image, rect, stroked, turned } from './shapes.ts';
import { band, centre, inset, MARGIN, place, type Box, type Mark, type Sheet } from './sheet.ts';

const STICKER_LENGTH = 18;
const LOGO_HEIGHT = 96;

interface Column {
  face: Face;
  largestSize: number;
  centred?: boolean;
  /** Where the words lie in a box taller than they are: 0 is the top, 1 the bottom. */
  anchor?: number;
}

interface Signing {
  centred?: boolean;
  margin?: number;
  within?: Box;
}

/** Label, headline, detail and badge, one under another. The headline takes the room that the others leave. */
export function column(words: PosterWords, box: Box, on: Surface, style: Column): Mark[] {
  const { face, largestSize, centred = false, anchor = 0.5 } = style;
  const { width } = box;
  const scale = Math.min(1.15, Math.max(0.68, box.height / 640));
  const gap = 38 * scale;
  const label = setText(capitals(words.label), 'heavy', {
    width,
    height: 44 * scale,
    largestSize: 22 + 12 * scale,
    tracking: 0.13,
  });
  const detail = setText(words.detail, 'medium', {
    width,
    height: box.height * 0.27,
    largestSize: 20 + 24 * scale,
    centred,
  });
  const padding = { across: 42 * scale, down: 26 * scale };
  const badge = setText(words.badge, 'heavy', {
    width: width - 2 * padding.across,
    height: 64 * scale,
    largestSize: 56 * scale,
    centred: true,
  });
  const pill = {
    width: badge.width + 2 * padding.across,
    height: badge.height && badge.height + 2 * padding.down,
  };
  const taken = [label, detail, pill].reduce((sum, { height }) => sum + (height && height + gap), 0);
  const headline = setText(face === 'tall' ? capitals(words.headline) : words.headline, face, {
    width,
    height: box.height - taken,
    largestSize,
    centred,
  });

  let y = box.y + (box.height - taken - headline.height) * anchor;
  const leftOf = (part: { width: number }) => box.x + (centred ? (width - part.width) / 2 : 0);
  const next = (text: TextBlock, colour: string) => {
    const lettering = place(text, leftOf(text), y, colour);
    y += text.height && text.height + gap;
    return lettering;
  };
  const marks = [next(label, on.highlight), next(headline, on.ink), next(detail, on.ink)];
  if (pill.height === 0) return marks;
  return [
    ...marks,
    rect({ ...pill, x: leftOf(pill), y }, on.pop, pill.height / 2),
    place(badge, leftOf(pill) + padding.across, y + padding.down, on.onPop),
  ];
}

/** A short badge goes on a sticker, and a long one stays with the rest of the words. */
export function splitBadge(words: PosterWords): [sticker: string, rest: PosterWords] {
  return words.badge.length <= STICKER_LENGTH ? [words.badge, { ...words, badge: '' }] : ['', words];
}

export function sticker(text: string, x: number, y: number, radius: number, on: Surface): Mark[] {
  if (!text) return [];
  const [, currency = '', amount = text] = /^(KES|Kshs?\.?)\s*(\d.*)$/i.exec(text) ?? [];
  const above = setText(currency, 'heavy', { width: radius, height: radius / 3, largestSize: radius * 0.22 });
  const figure = setText(amount, 'tall', {
    width: radius * 1.26,
    height: radius * (currency ? 0.66 : 0.98),
    largestSize: radius * 0.7,
    centred: true,
  });
  const gap = currency ? radius * 0.09 : 0;
  const top = y - (above.height + gap + figure.height) / 2 - gap / 2;
  const lines = [
    place(above, x - above.width / 2, top, on.onPop),
    place(figure, x - figure.width / 2, top + above.height + gap, on.onPop),
  ];
  return [
    burst(x, y, radius + 10, on.fill),
    burst(x, y, radius, on.pop),
    ...lines.map((line) => ({ ...line, svg: turned(line.svg, -8, x, y) })),
  ];
}

/** The logo or the brand's initial, its name, and how to reach it, by default under the sheet's `bottom`. */
export function signature(
  sheet: Sheet,
  on: Surface,
  {
    centred = false,
    margin = MARGIN,
    within = band(sheet, sheet.bottom + 36, sheet.bottom + 196, margin),
  }: Signing = {},
): Mark[] {
  const { logo } = sheet;
  const initial = lettersOf(sheet.name.toUpperCase()).find((letter) => /[\p{Script=Latin}\d]/u.test(letter));
  const markWidth = logo ? LOGO_HEIGHT * Math.min(2.2, Math.max(1, logo.aspect)) : initial ? LOGO_HEIGHT : 0;
  const indent = markWidth && markWidth + 24;
  const width = within.width - indent;
  const name = setText(sheet.name, 'heavy', { width, height: 44, largestSize: 38 });
  const contact = setText(sheet.words.contact, 'medium', { width, height: 54, largestSize: 27 });

  const x = within.x + (centred ? (width - Math.max(name.width, contact.width)) / 2 : 0);
  const tile = { x, y: within.y + 26, width: markWidth, height: LOGO_HEIGHT };
  const middle = tile.y + LOGO_HEIGHT / 2;
  const gap = name.height && contact.height && 12;
  const top = middle - (name.height + gap + contact.height) / 2;
  const marks = [
    place(name, x + indent, top, on.ink),
    place(contact, x + indent, top + name.height + gap, on.ink),
  ];
  if (logo) {
    const plate = stroked(rect(tile, logo.isPale ? sheet.night.fill : '#ffffff', 20), on.tone, 2);
    return [plate, image(logo.url, inset(tile, 10), 'meet'), ...marks];
  }
  if (!initial) return marks;
  const letter = setText(initial, 'serif', { width: 60, height: 56, largestSize: 56 });
  const radius = LOGO_HEIGHT / 2;
  return [disc(x + radius, middle, radius, on.pop), centre(letter, x + radius, middle, on.onPop), ...marks];
}

/** The signature on a dark strip along the foot. */
export function footer(sheet: Sheet, options?: { centred: boolean }): Mark[] {
  const { width, height, bottom, night, ground } = sheet;
  const strip = { x: 0, y: bottom + 20, width, height: height - bottom };
  const edge = rect({ ...strip, height: 6 }, ground.pop);
  return [rect(strip, night.fill), edge, ...signature(sheet, night, options)];
}

/** Links, handles and amounts keep their case. */
function capitals(text: string): string {
  return text.replace(/\S+/g, (word) => (/[/@]|\w\.\w|^Ksh/.test(word) ? word : word.toUpperCase()));
}
