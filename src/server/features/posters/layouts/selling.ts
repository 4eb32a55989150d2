import { cloth, picture } from '../cloth.ts';
import { column, footer, signature, splitBadge, sticker } from '../lettering.ts';
import { clipped, image, path, range, rays, rect, sparkle, stroked } from '../shapes.ts';
import { band, MARGIN, pictureEnd, whole, type Mark, type Sheet } from '../sheet.ts';

/** A sunburst, a shouted headline and a price sticker. */
export function offer(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground, photo } = sheet;
  const [price, words] = splitBadge(sheet.words);
  const middle = width / 2;
  if (photo) {
    const edge = pictureEnd(sheet) - 40;
    const slope = `M0 0H${width}V${edge - 90}L0 ${edge}Z`;
    return [
      rays(middle, edge, ground.tone),
      path(`M0 0H${width}V${edge - 74}L0 ${edge + 16}Z`, ground.pop),
      clipped(image(photo, band(sheet, 0, edge, 0)), path(slope, '#000'), 'photo'),
      ...sticker(price, width - 220, edge - 130, 160, ground),
      ...column(words, band(sheet, edge + 56, bottom - 28), ground, { face: 'tall', largestSize: 200 }),
      ...footer(sheet),
    ];
  }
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

/** The photo edge to edge, darkened only behind the words. */
export function photoWithHeadline(sheet: Sheet): Mark[] {
  const { height, bottom, night, ground, photo, words } = sheet;
  const start = pictureEnd(sheet) - (words.badge ? 60 : 0);
  const box = band(sheet, start, bottom);
  const style = { face: 'heavy', largestSize: 132 } as const;
  if (!photo) {
    return [
      cloth(sheet, band(sheet, 0, start - 64, 0)),
      rect(band(sheet, start - 66, start - 56, 0), ground.pop),
      ...column(words, box, ground, style),
      ...signature(sheet, ground),
    ];
  }
  // The shade lets some of the photo through, so only the palest ink is sure to read on it.
  const on = { ...night, highlight: night.ink };
  const marks = column(words, box, on, { ...style, anchor: 1 });
  const first = Math.min(...marks.map((mark) => (typeof mark === 'string' ? height : mark.y)));
  const stops = [0, 0.08, 0.28, 0.54, 0.74].map((opacity, at) => [first - 280 + at * 70, opacity] as const);
  const shade = [...stops, [height, 0.96] as const].map(
    ([y, opacity]) => `<stop offset="${y / height}" stop-color="${night.fill}" stop-opacity="${opacity}"/>`,
  );
  return [
    image(photo, whole(sheet)),
    `<linearGradient id="shade" x2="0" y2="1">${shade.join('')}</linearGradient>`,
    rect(whole(sheet), 'url(#shade)'),
    ...marks,
    ...signature(sheet, on),
  ];
}

/** The product in an arch, as over a Swahili door. */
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
    clipped(picture(sheet, window, 170), path(arch(0), '#000'), 'arch'),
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
  const { width, top, bottom, ground, card, photo } = sheet;
  const stripes = Math.round(width / 240) * 2 - 1;
  const step = width / stripes;
  const hem = top + 50;
  const flap = (at: number, y: number) => `M${at * step} 0h${step}V${y}a1 .8 0 0 1 ${-step} 0Z`;
  const pale = card.fill === ground.pop ? ground.tone : card.fill;
  const sill = pictureEnd(sheet) - 20;
  const [price, words] = photo ? splitBadge(sheet.words) : ['', sheet.words];
  const box = band(sheet, (photo ? sill : hem + 60) + 56, bottom - (photo ? 0 : 32));
  return [
    photo
      ? image(photo, band(sheet, hem - 10, sill, 0)) + rect(band(sheet, sill, sill + 12, 0), ground.pop)
      : '',
    ...range(stripes).map((at) => path(flap(at, hem + 16), '#00000026')),
    ...range(stripes).map((at) => path(flap(at, hem), at % 2 ? pale : ground.pop)),
    rect(band(sheet, 0, hem - 44, 0), '#00000014'),
    ...sticker(price, width - 190, sill - 104, 130, ground),
    ...column(words, box, ground, { face: 'tall', largestSize: 230, centred: true }),
    ...(photo ? signature(sheet, ground, { centred: true }) : footer(sheet, { centred: true })),
  ];
}
