import { cloth } from '../cloth.ts';
import { column, footer, signature, splitBadge, sticker } from '../lettering.ts';
import { clipped, path, range, rays, rect, sparkle, stroked } from '../shapes.ts';
import { band, MARGIN, pictureEnd, type Mark, type Sheet } from '../sheet.ts';

/** A sunburst, a shouted headline and a price sticker. */
export function offer(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground } = sheet;
  const [price, words] = splitBadge(sheet.words);
  const middle = width / 2;
  const radius = price ? Math.min(250, (bottom - top) * 0.205) : 0;
  const y = bottom - radius - 30;
  const sparks = [-1, 1].map(
    (side) =>
      sparkle(middle + side * (radius + 110), y + side * 50, 46, ground.pop) +
      sparkle(middle + side * (radius + 190), y - side * 40, 24, ground.ink),
  );
  return [
    rays(middle, price ? y : (top + bottom) / 2, ground.tone),
    ...column(words, band(sheet, top, y - radius - 44), ground, {
      face: 'tall',
      largestSize: 260,
      centred: true,
    }),
    ...(price ? sparks : []),
    ...sticker(price, middle, y, radius, ground),
    ...footer(sheet, { centred: true }),
  ];
}

/** The words under a hanging of cloth. */
export function banner(sheet: Sheet): Mark[] {
  const { bottom, ground, words } = sheet;
  const start = pictureEnd(sheet) - (words.badge ? 60 : 0);
  return [
    cloth(sheet, band(sheet, 0, start - 64, 0)),
    rect(band(sheet, start - 66, start - 56, 0), ground.pop),
    ...column(words, band(sheet, start, bottom), ground, { face: 'heavy', largestSize: 132 }),
    ...signature(sheet, ground),
  ];
}

/** Cloth in an arch, as over a Swahili door. */
export function showcase(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground } = sheet;
  const [price, words] = splitBadge(sheet.words);
  const sill = pictureEnd(sheet) + 10;
  const span = Math.min(width - 2 * MARGIN - 100, (sill - top) * 1.3);
  const window = band(sheet, top, sill, (width - span) / 2);
  const arch = (grow: number) => {
    const radius = span / 2 + grow;
    return `M${window.x - grow} ${sill}V${top + span / 2}a${radius} ${radius} 0 0 1 ${2 * radius} 0V${sill}Z`;
  };
  return [
    ...[260, 180, 100].map((grow) => stroked(path(arch(grow), 'none'), ground.tone, 36)),
    rect(band(sheet, sill, sill + 30, 0), ground.fill),
    stroked(path(arch(20), 'none'), ground.pop, 4),
    clipped(cloth(sheet, window, 170), path(arch(0), '#000'), 'arch'),
    rect(band(sheet, sill - 2, sill + 4, 0), ground.pop),
    ...sticker(price, Math.min(width - 180, window.x + span + 10), sill - 108, 128, ground),
    ...column(words, band(sheet, sill + 50, bottom + 6), ground, {
      face: 'serif',
      largestSize: 124,
      centred: true,
    }),
    ...signature(sheet, ground, { centred: true }),
  ];
}

/** A shop front under a striped awning. */
export function notice(sheet: Sheet): Mark[] {
  const { top, bottom, ground, words } = sheet;
  const hem = top + 50;
  return [
    awning(sheet, hem, 240),
    ...column(words, band(sheet, hem + 116, bottom - 32), ground, {
      face: 'tall',
      largestSize: 230,
      centred: true,
    }),
    ...footer(sheet, { centred: true }),
  ];
}

/** Its scallops hang below `hem`. `pair` is about the width of two stripes. */
export function awning(sheet: Sheet, hem: number, pair: number): string {
  const { width, ground, card } = sheet;
  const stripes = Math.round(width / pair) * 2 - 1;
  const step = width / stripes;
  const flap = (at: number, y: number) => `M${at * step} 0h${step}V${y}a1 .8 0 0 1 ${-step} 0Z`;
  const pale = card.fill === ground.pop ? ground.tone : card.fill;
  return [
    ...range(stripes).map((at) => path(flap(at, hem + 16), '#00000026')),
    ...range(stripes).map((at) => path(flap(at, hem), at % 2 ? pale : ground.pop)),
    rect(band(sheet, 0, hem - 44, 0), '#00000014'),
  ].join('');
}
