import { NOT_AVAILABLE, type Change } from '../../../../domain/results/figures.ts';
import { COLOURS, LEFT, WIDTH, type Sheet } from './sheet.ts';

export const TILE = { across: 4, height: 62, gap: 8 };
const CHANGE_COLOURS = { up: COLOURS.good, down: COLOURS.bad, same: COLOURS.muted, unknown: COLOURS.muted };
const FIGURE_SIZE = 16;
// A longer figure, such as a large sum of money, is set smaller.
const LETTERS_THAT_FIT = 10;

export function drawTiles(sheet: Sheet, tiles: { name: string; figure: string; change: Change }[]): void {
  const { across, height, gap } = TILE;
  const width = (WIDTH - (across - 1) * gap) / across;
  const top = sheet.take(Math.ceil(tiles.length / across) * (height + gap) - gap);
  for (const [index, { name, figure, change }] of tiles.entries()) {
    const [x, y] = [
      LEFT + (index % across) * (width + gap),
      top + Math.floor(index / across) * (height + gap),
    ];
    const look =
      figure === NOT_AVAILABLE
        ? { size: 11, colour: COLOURS.muted }
        : { size: FIGURE_SIZE * Math.min(1, LETTERS_THAT_FIT / figure.length), bold: true };
    sheet.doc.roundedRect(x, y, width, height, 6).fill(COLOURS.sunken);
    sheet.write(name, x + 10, y + 8, { size: 8, colour: COLOURS.muted, width: width - 14 });
    sheet.write(figure, x + 10, y + 35 - look.size, { ...look, width: width - 14 });
    sheet.write(change.text, x + 10, y + 43, {
      size: 8,
      bold: true,
      colour: CHANGE_COLOURS[change.direction],
    });
  }
}
