import { cloth } from '../cloth.ts';
import { column, signature, splitBadge, sticker } from '../lettering.ts';
import { setText } from '../set-text.ts';
import { clipped, disc, dots, moved, path, rect, stroked, turned } from '../shapes.ts';
import { band, inset, MARGIN, pictureEnd, whole, type Mark, type Sheet } from '../sheet.ts';

const QUOTE_MARK = 'M0 62C0 28 16 6 46 0V17C32 22 25 31 24 42A27 27 0 1 1 0 62Z';
export const BULB =
  'M-13 17C-13 6-25 1-25-15A25 25 0 0 1 25-15C25 1 13 6 13 17ZM-11 28H11M-6 38H6M-38-15H-45M38-15H45M-28-42L-33-47M28-42L33-47';

/** Large italics, beside a selvedge of cloth. */
export function quote(sheet: Sheet): Mark[] {
  const { width, height, top, bottom, ground, words } = sheet;
  const marks = (x: number, y: number, scale: number, fill: string) =>
    moved(path(QUOTE_MARK, fill) + moved(path(QUOTE_MARK, fill), 66, 0), x, y, scale);
  const selvedge = 150;
  const box = { ...band(sheet, top + 190, bottom - 20), width: width - 2 * MARGIN - selvedge };
  return [
    cloth(sheet, { x: width - selvedge, y: 0, width: selvedge, height }, selvedge / 2),
    marks(MARGIN, top + 10, 1.6, ground.pop),
    ...column(words, box, ground, { face: 'italic', largestSize: 128, anchor: 0.35 }),
    rect({ x: MARGIN, y: bottom + 24, width: box.width, height: 3 }, ground.pop),
    ...signature({ ...sheet, width: width - selvedge + 40 }, ground),
  ];
}

/** A card with a lit bulb. */
export function tip(sheet: Sheet): Mark[] {
  const { top, bottom, ground, card, night, words } = sheet;
  const paper = band(sheet, top + 50, bottom - 10);
  const start = paper.y + 70;
  const [x, y] = [paper.x + 136, paper.y + 6];
  return [
    dots(band(sheet, 0, bottom + 20, 0), 44, 6, ground.tone),
    rect({ ...paper, x: paper.x + 20, y: paper.y + 20 }, ground.pop, 44),
    rect(paper, card.fill, 44),
    stroked(rect(paper, 'none', 44) + disc(x, y, 80, card.pop), night.fill, 6),
    moved(stroked(path(BULB, 'none'), card.onPop, 6), x, y + 6, 1.1),
    ...column(words, inset(band(sheet, start, bottom - 10), 60, 48), card, {
      face: 'heavy',
      largestSize: 112,
    }),
    ...signature(sheet, ground),
  ];
}

/** A speech bubble, with an answer being typed. */
export function question(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground, card, words } = sheet;
  const base = bottom - 130;
  const bubble = band(sheet, top + 50, base);
  const mark = setText('?', 'serif', { width: 900, height: 900, largestSize: 100 });
  const strewn = (x: number, y: number, scale: number, degrees: number, fill: string) =>
    moved(mark.draw(-mark.width / 2, -mark.height / 2, fill), x, y, scale, degrees);
  const tail = `M${MARGIN + 90} ${base - 4}q6 64-36 100q110-10 170-100Z`;
  const reply = { x: width - MARGIN - 230, y: base + 34, width: 230, height: 100 };
  const outline = rect(bubble, card.fill, 64) + path(tail, card.fill);
  return [
    strewn(110, top + 60, 7, -18, ground.tone) + strewn(width / 2, bottom - 120, 6, 16, ground.tone),
    stroked(outline, ground.pop, 12),
    outline,
    disc(width - 190, bubble.y - 6, 88, ground.fill),
    disc(width - 190, bubble.y - 6, 76, ground.pop),
    strewn(width - 190, bubble.y - 6, 1.3, 10, ground.onPop),
    rect(reply, ground.pop, 50),
    path(`M${reply.x + 170} ${reply.y + 60}h58q0 34 22 48q-60 0-80-20Z`, ground.pop),
    ...[-48, 0, 48].map((offset) => disc(reply.x + 115 + offset, reply.y + 50, 13, ground.onPop)),
    ...column(words, inset({ ...bubble, y: bubble.y + 34, height: bubble.height - 34 }, 64, 52), card, {
      face: 'heavy',
      largestSize: 156,
    }),
    ...signature(sheet, ground),
  ];
}

/** A print taped to the wall. */
export function snapshot(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground, swatches } = sheet;
  const [price, words] = splitBadge(sheet.words);
  const end = pictureEnd(sheet) - 10;
  const print = band(sheet, top, end, (width - Math.min(width - 260, (end - top) * 1.6)) / 2);
  const [x, y] = [width / 2, (top + end) / 2];
  const tilted = (svg: string, degrees: number) => turned(svg, (degrees * 800) / print.width, x, y);
  const tape = rect({ x: x - 110, y: top - 28, width: 220, height: 58 }, `${swatches[1]}e0`);
  return [
    clipped(dots(whole(sheet), 54, 5, ground.tone), rect(band(sheet, 0, end, 0), '#000'), 'wall'),
    tilted(rect(print, ground.pop, 8), 4),
    tilted(rect({ ...print, x: print.x + 4, y: top + 10 }, '#00000024', 8), -3),
    tilted(rect(print, '#ffffff', 8) + cloth(sheet, inset(print, 24), 150) + tape, -3),
    ...sticker(price, Math.min(width - 170, print.x + print.width), end - 90, 124, ground),
    ...column(words, band(sheet, end + 68, bottom + 10), ground, {
      face: 'italic',
      largestSize: 108,
      centred: true,
    }),
    ...signature(sheet, ground, { centred: true }),
  ];
}
