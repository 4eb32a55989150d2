import sharp from 'sharp';
import { expect, it } from 'vitest';
import { moveCrop, resizeCrop, WHOLE, zoomOf } from '../../src/domain/posters/crop.ts';
import { LAYOUTS, MOODS } from '../../src/domain/posters/design.ts';
import { SHAPE_SIZES } from '../../src/domain/posters/shapes.ts';
import { compose, toSvg } from '../../src/server/features/posters/compose.ts';
import { toPhoto } from '../../src/server/features/posters/photo.ts';
import { quartered, QUARTERS } from '../support/pictures.ts';

const SCALE = 0.25;
const words = {
  label: 'New stock',
  headline: 'Red heels',
  detail: 'Sizes 37-41',
  badge: 'KES 2,500',
  contact: 'Call 0700 000 101',
};
const photos = await Promise.all(
  [
    [300, 400],
    [400, 300],
    [400, 400],
    [225, 400],
  ].map(async ([width, height]) => toPhoto(await quartered(width, height), 400)),
);

/** How far the drawn photo is, at its worst pixel, from the four colours that it was made of. */
async function worstChange(drawing): Promise<number> {
  const size = { width: Math.round(drawing.width * SCALE), height: Math.round(drawing.height * SCALE) };
  const pixels = await sharp(toSvg(drawing, size)).removeAlpha().raw().toBuffer();
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((side) => drawing.photoBox[side] * SCALE);
  let worst = 0;
  for (let row = Math.ceil(y) + 1; row < y + height - 2; row++)
    for (let column = Math.ceil(x) + 1; column < x + width - 2; column++) {
      const [across, down] = [(column - x) / width - 0.5, (row - y) / height - 0.5];
      // JPEG blends the colours where they meet.
      if (Math.min(Math.abs(across), Math.abs(down)) < 0.05) continue;
      const wanted = QUARTERS[Number(across > 0) + 2 * Number(down > 0)];
      for (const [channel, value] of wanted.entries())
        worst = Math.max(worst, Math.abs(pixels[3 * (row * size.width + column) + channel] - value));
    }
  return worst;
}

it.each(LAYOUTS)(
  'the %s layout shows a phone photo large, whole and in its own colours, in every shape',
  async (layout) => {
    for (const size of Object.values(SHAPE_SIZES))
      for (const [at, photo] of photos.entries()) {
        const drawing = compose({
          layout,
          mood: MOODS[at],
          words,
          brand: { name: 'Duka', colours: [] },
          size,
          photo,
        });
        const { x, y, width, height } = drawing.photoBox;
        expect(width / height).toBeCloseTo(photo.aspect);
        expect(Math.min(x, y, drawing.width - x - width, drawing.height - y - height)).toBeGreaterThan(-0.01);
        expect((width * height) / (drawing.width * drawing.height)).toBeGreaterThan(0.2);
        expect(await worstChange(drawing)).toBeLessThan(8);
      }
  },
);

it('keeps a crop inside the photo as it is zoomed, framed and moved', () => {
  const close = resizeCrop(WHOLE, 2);
  expect(close).toEqual({ x: 0.25, y: 0.25, width: 0.5, height: 0.5 });
  const cornered = moveCrop(close, 9, -9);
  expect(cornered).toMatchObject({ x: 0.5, y: 0 });
  expect(resizeCrop(cornered, 1)).toEqual(WHOLE);
  const framed = resizeCrop(cornered, 2, 2);
  expect(framed).toEqual({ x: 0.5, y: 0.125, width: 0.5, height: 0.25 });
  expect(zoomOf(framed)).toBe(2);
});
