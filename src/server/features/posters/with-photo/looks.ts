import type { Layout } from '../../../../domain/posters/design.ts';
import { cloth } from '../cloth.ts';
import { border, bunting } from '../layouts/celebrating.ts';
import { awning } from '../layouts/selling.ts';
import { BULB } from '../layouts/talking.ts';
import type { Face } from '../shape-word.ts';
import { clipped, disc, dots, image, moved, path, range, rays, rect, stroked, turned } from '../shapes.ts';
import { inset, whole, type Box, type Photo, type Sheet } from '../sheet.ts';
import type { Arrangement, Margins } from './arrange.ts';

const WHITE = '#ffffff';
const SHADOW = '#00000026';
const KANGA_SCALE = 0.56;

/** How a layout decorates a photo. Words with `padding` lie on a card, which `draw` must draw. */
export interface Look extends Margins {
  face: Face;
  /** The signature lies on a dark strip. */
  darkFoot?: boolean;
  /** Everything that lies under the photo and the words. */
  draw: (sheet: Sheet, at: Arrangement, photo: Photo) => string[];
}

const shifted = (box: Box, across: number, down = across) => ({ ...box, x: box.x + across, y: box.y + down });
const middleOf = ({ x, y, width, height }: Box) => [x + width / 2, y + height / 2] as const;
const mounted = (frame: Box) => rect(shifted(frame, 0, 8), SHADOW, 14) + rect(frame, WHITE, 14);

/** A strip along the side of the stage that faces the words. */
function seam({ stage, isBeside }: Arrangement, thickness: number): Box {
  return isBeside
    ? { ...stage, x: stage.width, width: thickness }
    : { ...stage, y: stage.height, height: thickness };
}

export const LOOKS: Record<Layout, Look> = {
  offer: {
    face: 'tall',
    mat: 10,
    darkFoot: true,
    draw: ({ ground }, { frame }) => [rays(...middleOf(frame), ground.tone), mounted(frame)],
  },
  photo: {
    face: 'heavy',
    bleeds: true,
    seam: 8,
    darkFoot: true,
    draw: ({ ground }, at, { blurUrl }) => [image(blurUrl, at.stage), rect(seam(at, 8), ground.pop)],
  },
  showcase: {
    face: 'serif',
    mat: 14,
    head: 44,
    draw({ ground }, { frame: { x, y, width, height } }) {
      const door = (grow: number) =>
        `M${x - grow} ${y + height}V${y}a${width / 2 + grow} ${58 + grow} 0 0 1 ${width + 2 * grow} 0V${y + height}`;
      const studs = [-2, -1, 0, 1, 2].map((at) =>
        disc(x + width / 2 + at * Math.min(52, width / 7), y - 22, 12 - 3 * Math.abs(at), ground.onPop),
      );
      return [
        ...[200, 130, 60].map((grow) => stroked(path(door(grow), 'none'), ground.tone, 30)),
        path(door(0), ground.pop),
        ...studs,
      ];
    },
  },
  quote: {
    face: 'italic',
    bleeds: true,
    seam: 22,
    darkFoot: true,
    draw: (sheet, at, { blurUrl }) => [image(blurUrl, at.stage), selvedge(sheet, at)],
  },
  tip: {
    face: 'heavy',
    mat: 8,
    padding: 26,
    draw({ ground, card, night, width }, { frame, panel, foot, isBeside }) {
      const [x, y] = isBeside ? [panel.x + panel.width - 2, panel.y] : [panel.x + 4, panel.y - 8];
      return [
        dots({ x: 0, y: 0, width, height: foot.y - 44 }, 44, 6, ground.tone),
        rect(shifted(frame, 10), ground.pop, 12) + rect(frame, night.fill, 12),
        rect(shifted(panel, 10), ground.pop, 28),
        stroked(rect(panel, card.fill, 28) + disc(x, y, 30, card.pop), night.fill, 5),
        moved(stroked(path(BULB, 'none'), card.onPop, 7), x, y + 2, 0.44),
      ];
    },
  },
  question: {
    face: 'serif',
    mat: 10,
    padding: 26,
    draw({ ground, card }, { frame, panel }) {
      const tail = `M${panel.x + panel.width - 130} ${panel.y + panel.height - 4}q30 34 96 36q-24-14-22-44Z`;
      const bubble = rect(panel, card.fill, 44) + path(tail, card.fill);
      const ripples = [0.55, 0.75, 0.95].map((share) => disc(...middleOf(frame), share * 800, 'none'));
      return [
        stroked(ripples.join(''), ground.tone, 60),
        mounted(frame),
        stroked(bubble, ground.pop, 10),
        bubble,
      ];
    },
  },
  event: {
    face: 'tall',
    mat: 10,
    padding: 30,
    head: 70,
    draw(sheet, { frame, panel, isBeside }) {
      const { ground, card, width } = sheet;
      const holes = isBeside
        ? range(panel.width / 34 - 1).flatMap((at) =>
            [0, panel.height].map((y) => [at * 34 + 26, y] as const),
          )
        : range(panel.height / 34 - 1).flatMap((at) =>
            [0, panel.width].map((x) => [x, at * 34 + 26] as const),
          );
      const y = Math.min(frame.y, panel.y) - 116;
      return [
        rays(width / 2, -120, ground.tone),
        moved(bunting({ ...sheet, width: width / 0.66 }, 0), 0, y, 0.66),
        mounted(frame),
        stroked(rect(panel, card.fill, 12), ground.tone, 4),
        ...holes.map(([across, down]) => disc(panel.x + across, panel.y + down, 9, ground.fill)),
      ];
    },
  },
  holiday: {
    face: 'serif',
    mat: 8,
    hem: 40,
    draw(sheet, { frame }) {
      const large = { ...sheet, width: sheet.width / KANGA_SCALE, height: sheet.height / KANGA_SCALE };
      return [
        dots(whole(sheet), 48, 5, sheet.ground.tone),
        moved(border(large), 0, 0, KANGA_SCALE),
        rect(frame, sheet.ground.pop),
      ];
    },
  },
  snapshot: {
    face: 'italic',
    mat: 22,
    seam: 12,
    draw(sheet, { frame, stage }) {
      const [x, y] = middleOf(frame);
      const tilt = 1850 / Math.max(frame.width, frame.height, 600);
      return [
        clipped(dots(whole(sheet), 54, 5, sheet.ground.tone), rect(stage, '#000'), 'wall'),
        turned(rect(inset(frame, 4), sheet.ground.pop, 8), tilt, x, y),
        rect(shifted(frame, 3, 7), SHADOW, 6) + rect(frame, WHITE, 6),
        rect({ x: x - 100, y: frame.y - 24, width: 200, height: 40 }, `${sheet.swatches[1]}e0`),
      ];
    },
  },
  notice: {
    face: 'tall',
    mat: 10,
    head: 76,
    seam: 8,
    darkFoot: true,
    draw(sheet, { frame, panel }) {
      const sill = { x: frame.x - 16, y: frame.y + frame.height - 4, width: frame.width + 32, height: 16 };
      const hem = Math.min(frame.y, panel.y) - 64;
      return [awning(sheet, hem, 150), rect(frame, WHITE), rect(sill, sheet.ground.pop, 6)];
    },
  },
};

/** One row of small patches. */
function selvedge(sheet: Sheet, at: Arrangement): string {
  const { x, y, width, height } = seam(at, 22);
  const row = cloth(sheet, { x: 0, y: 0, width: Math.max(width, height), height: 22 }, 22);
  return at.isBeside ? moved(row, x + width, y, 1, 90) : moved(row, x, y);
}
