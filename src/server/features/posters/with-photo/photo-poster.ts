import type { Layout } from '../../../../domain/posters/design.ts';
import type { Surface } from '../../../../domain/posters/palette.ts';
import { column, signature, splitBadge, sticker } from '../lettering.ts';
import { image, rect } from '../shapes.ts';
import { inset, type Box, type Mark, type Photo, type Sheet } from '../sheet.ts';
import { arrange, type Arrangement } from './arrange.ts';
import { LOOKS, type Look } from './looks.ts';

/** Any layout with a photo. The photo is drawn last, so that nothing can shade or cover it. */
export function photoPoster(sheet: Sheet, layout: Layout, photo: Photo): { marks: Mark[]; photoBox: Box } {
  const look = LOOKS[layout];
  const at = arrange(sheet, photo.aspect, look);
  const { padding = 0 } = look;
  const box = inset(at.panel, padding * (at.isBeside ? 1 : 1.5), padding);
  const on = padding ? sheet.card : sheet.ground;
  const marks = [
    ...look.draw(sheet, at, photo),
    ...(at.isBeside ? tallWords : broadWords)(sheet, box, on, look),
    ...sign(sheet, at, look),
    image(photo.url, at.photo, 'meet'),
  ];
  return { marks, photoBox: at.photo };
}

/** A short price stands beside the headline, where it takes no height from the photo. */
function broadWords(sheet: Sheet, box: Box, on: Surface, { face }: Look): Mark[] {
  const [price, words] = splitBadge(sheet.words);
  const radius = price ? Math.min(140, box.height / 2 + 4) : 0;
  const beside = { ...box, width: box.width - (radius && 2 * radius + 40) };
  return [
    ...column(words, beside, on, { face, largestSize: face === 'tall' ? 170 : 116, centred: !price }),
    ...sticker(price, box.x + box.width - radius, box.y + box.height / 2, radius, on),
  ];
}

function tallWords(sheet: Sheet, box: Box, on: Surface, { face }: Look): Mark[] {
  const [price, words] = splitBadge(sheet.words);
  const radius = price ? Math.min(box.width * 0.42, box.height * 0.17, 150) : 0;
  const above = { ...box, height: box.height - (radius && 2 * radius + 56) };
  const largestSize = Math.min(box.width * 0.42, face === 'tall' ? 190 : 124);
  const marks = column(words, above, on, { face, largestSize, centred: true });
  const end = Math.max(box.y, ...marks.map((mark) => (typeof mark === 'string' ? 0 : mark.y + mark.height)));
  return [...marks, ...sticker(price, box.x + box.width / 2, end + 44 + radius, radius, on)];
}

function sign(sheet: Sheet, { foot }: Arrangement, { darkFoot }: Look): Mark[] {
  const spansSheet = foot.width > sheet.width * 0.75;
  const options = { centred: true, within: foot };
  if (!darkFoot || !spansSheet) return signature(sheet, sheet.ground, options);
  const strip = { x: 0, y: foot.y, width: sheet.width, height: sheet.height - foot.y };
  return [rect(strip, sheet.night.fill), ...signature(sheet, sheet.night, options)];
}
