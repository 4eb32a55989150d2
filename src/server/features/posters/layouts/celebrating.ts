import { contrast } from '../../../../domain/posters/colour.ts';
import { column, signature } from '../lettering.ts';
import { setText } from '../set-text.ts';
import { around, clipped, disc, dots, moved, path, range, rays, rect, stroked } from '../shapes.ts';
import { band, centre, inset, whole, type Mark, type Sheet } from '../sheet.ts';

const HEM = 84;

/** A ticket under bunting, with the date on its stub. */
export function event(sheet: Sheet): Mark[] {
  const { width, top, bottom, ground, card, words } = sheet;
  const date = setText(words.badge, 'tall', {
    width: width - 300,
    height: 96,
    largestSize: 92,
    centred: true,
  });
  const end = bottom + 10;
  const tear = end - (date.height > 0 ? 170 : 60);
  const start = top + 130;
  const ticket = band(sheet, start, end);
  const stub = ground.pop === card.fill ? sheet.night : { fill: ground.pop, ink: ground.onPop };
  return [
    rays(width / 2, -120, ground.tone),
    bunting(sheet, top - 60),
    stroked(rect(ticket, card.fill, 36), ground.tone, 4),
    clipped(rect(band(sheet, tear, end), stub.fill), rect(ticket, '#000', 36), 'ticket'),
    ...range(ticket.width / 34).map((at) => disc(ticket.x + at * 34, tear, 7, card.fill)),
    ...[ticket.x, ticket.x + ticket.width].map((x) => disc(x, tear, 30, ground.fill)),
    ...column({ ...words, badge: '' }, inset(band(sheet, start, tear), 64, 48), card, {
      face: 'tall',
      largestSize: 200,
      centred: true,
    }),
    centre(date, width / 2, (tear + end) / 2 + 2, stub.ink),
    ...signature(sheet, ground, { centred: true }),
  ];
}

export function bunting({ width, swatches, ground }: Sheet, y: number): string {
  const colours = swatches.filter((swatch) => contrast(swatch, ground.fill) > 1.3);
  const count = Math.round(width / 98);
  const sag = 60;
  const flags = range(count).map((at) => {
    const along = (at + 0.5) / count;
    const slope = (Math.atan((4 * sag * (1 - 2 * along)) / width) * 180) / Math.PI;
    const flag = path('M-40 0H40L0 88Z', colours[at % colours.length] ?? ground.ink);
    return moved(flag, along * width, y + 4 * sag * along * (1 - along), 1, slope);
  });
  return (
    flags.join('') + stroked(path(`M0 ${y}Q${width / 2} ${y + 2 * sag} ${width} ${y}`, 'none'), ground.ink, 3)
  );
}

/** A kanga: a patterned border, a medallion, and the greeting in the field. */
export function holiday(sheet: Sheet): Mark[] {
  const { width, height, top, ground, words } = sheet;
  const field = inset(whole(sheet), HEM);
  const bottom = Math.min(sheet.bottom, height - HEM - 206);
  const start = Math.max(top, HEM + 36);
  const radius = Math.min(190, (bottom - start) * 0.15);
  const [x, y] = [width / 2, start + radius];
  const corners = [field.x, width - HEM].map((left) =>
    moved(rosette(ground.pop, ground.fill), left, HEM, 1.3),
  );
  return [
    dots(inset(field, 24), 48, 5, ground.tone),
    clipped(corners.join(''), rect(field, '#000'), 'field'),
    moved(rosette(ground.pop, ground.fill), x, y, radius / 100),
    border(sheet),
    ...column(words, band(sheet, y + radius + 36, bottom + 20, HEM + 56), ground, {
      face: 'serif',
      largestSize: 150,
      centred: true,
      anchor: 0.4,
    }),
    ...signature({ ...sheet, bottom }, ground, { centred: true, margin: HEM + 40 }),
  ];
}

/** A flower 100 units in radius. */
function rosette(ink: string, ground: string): string {
  const petal = path('M0-30Q24-58 0-88Q-24-58 0-30Z', ink) + path('M0-46Q8-58 0-72Q-8-58 0-46Z', ground);
  const bead = moved(disc(0, -90, 5, ink), 0, 0, 1, 15);
  return around(petal + bead, 12) + disc(0, 0, 24, ink) + disc(0, 0, 16, ground) + disc(0, 0, 8, ink);
}

export function border(sheet: Sheet): string {
  const { width, height, ground } = sheet;
  const field = inset(whole(sheet), HEM);
  const { pop, onPop, fill } = ground;
  // The cashew, the kanga's best-known motif.
  const cashew =
    path('M4-30C-4-18 19-12 19 9A19 19 0 0 1-19 9C-19-8-12-24 4-30Z', fill) + disc(0, 9, 8, onPop);
  const flower = around(path('M0-5Q12-17 0-29Q-12-17 0-5Z', onPop), 8);
  const edge = (length: number) => {
    const count = 2 * Math.round((length - HEM) / 140);
    const motifs = range(count).map((at) =>
      moved(at % 2 ? cashew : flower, (at * (length - HEM)) / count, 0, 0.9),
    );
    return motifs.join('');
  };
  const [near, right, low] = [HEM / 2, width - HEM / 2, height - HEM / 2];
  return [
    path(`M0 0H${width}V${height}H0ZM${HEM} ${HEM}v${field.height}h${field.width}v${-field.height}Z`, pop),
    moved(edge(width), near, near),
    moved(edge(height), right, near, 1, 90),
    moved(edge(width), right, low, 1, 180),
    moved(edge(height), near, low, 1, 270),
    stroked(rect(inset(field, 3), 'none'), fill, 8),
    stroked(rect(inset(field, 10), 'none'), pop, 3),
  ].join('');
}
