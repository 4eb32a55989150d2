import { contrast } from '../../../domain/posters/colour.ts';
import { seedOf } from '../../../domain/posters/palette.ts';
import { around, disc, moved, path, range, rect } from './shapes.ts';
import type { Box, Sheet } from './sheet.ts';

const TILE = { x: -50, y: -50, width: 100.5, height: 100.5 };

/** Each fills a tile of 100 units about the origin. */
const MOTIFS: ((ink: string, ground: string) => string)[] = [
  (ink, ground) => [42, 31, 20, 9].map((radius, at) => disc(0, 0, radius, at % 2 ? ground : ink)).join(''),
  (ink) => path('M-50 0L-25-50 0 0 25-50 50 0ZM-50 50L-25 0 0 50 25 0 50 50Z', ink),
  (ink) => around(path('M0 0Q0-46 46-46Q46 0 0 0Z', ink), 4),
  (ink, ground) =>
    [100, 75, 50, 25]
      .map((r, at) => path(`M-50 50v-${r}a${r} ${r} 0 0 1 ${r} ${r}Z`, at % 2 ? ground : ink))
      .join(''),
  (ink, ground) =>
    [50, 33, 16].map((r, at) => path(`M0-${r}L${r} 0 0 ${r}-${r} 0Z`, at % 2 ? ground : ink)).join(''),
  (ink) => path('M-50-50a50 50 0 0 0 100 0ZM-50 0a50 50 0 0 0 100 0Z', ink),
  (ink) => disc(0, 0, 15, ink) + around(path('M-7-22L0-44 7-22Z', ink), 10),
];

/** A patchwork in the brand's colours, after printed cloth. The headline decides how the patches fall. */
export function cloth({ swatches, words }: Sheet, box: Box, patchSize = 180): string {
  const columns = Math.max(2, Math.round(box.width / patchSize));
  const side = box.width / columns;
  const seed = seedOf(words.headline);
  const rows = Math.ceil(box.height / side);
  const patches = range(rows).flatMap((row) =>
    range(columns).map((column) => {
      const ground = swatches[(seed + column + row * 2) % swatches.length] ?? swatches[0];
      const inks = swatches.filter((swatch) => contrast(swatch, ground) > 2);
      const ink = inks[(seed + row + (column >> 1)) % inks.length] ?? ground;
      const motif = MOTIFS[(seed + column * 2 + row * 3) % MOTIFS.length]?.(ink, ground) ?? '';
      const [x, y] = [(column + 0.5) * side, box.height - (rows - row - 0.5) * side];
      return moved(rect(TILE, ground) + motif, x, y, side / 100, 180 * ((row + column) % 2));
    }),
  );
  return `<svg x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}">${patches.join('')}</svg>`;
}
