import sharp from 'sharp';
import { expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { fixture, picture, QUARTERS, quartered } from '../support/pictures.ts';

const app = testApp();

async function keptCopy(file: Buffer) {
  const user = await app.newUser();
  const item = await user.upload('photo', file);
  const stored = Buffer.from(await (await user.request(item.url)).arrayBuffer());
  const { data, info } = await sharp(stored).raw().toBuffer({ resolveWithObject: true });
  expect(item.width).toEqual(info.width);
  expect(item.height).toEqual(info.height);
  // Just off the centre, so that a shifted picture fails.
  const colours = [-4, 4].flatMap((down) =>
    [-4, 4].flatMap((across) => {
      const at =
        ((Math.round(info.height / 2) + down) * info.width + Math.round(info.width / 2) + across) * 3;
      return [...data.subarray(at, at + 3)];
    }),
  );
  const worstError = Math.max(...QUARTERS.flat().map((value, at) => Math.abs(value - colours[at])));
  return { size: [info.width, info.height], worstError };
}

it('keeps a very large photo upright, at 13 megapixels', async () => {
  const sideways = sharp(await quartered(4000, 5000))
    .rotate(270)
    .withMetadata({ orientation: 6 });
  const { size, worstError } = await keptCopy(await sideways.jpeg({ quality: 95 }).toBuffer());
  expect(size).toEqual([3225, 4031]);
  expect(worstError).toBeLessThan(12);
});

it('joins the tiles of a turned HEIC, in the colours of its profile', async () => {
  const { size, worstError } = await keptCopy(await fixture('tiled.heic'));
  expect(size).toEqual([140, 200]);
  expect(worstError).toBeLessThan(12);
});

it('refuses from its header a picture that would take too much memory, and says what to do', async () => {
  const user = await app.newUser();
  const jpeg = await picture(64, 64).jpeg({ progressive: true }).toBuffer();
  const frame = jpeg.indexOf(Buffer.from('ffc2', 'hex'));
  for (const side of [5, 7]) jpeg.writeUInt16BE(9000, frame + side);
  const body = new FormData();
  body.append('media', new Blob([jpeg]), 'map.jpg');
  expect(await user.attempt('POST /api/media/upload', { body })).toMatchObject({
    status: 413,
    body: {
      message: expect.stringContaining('"map.jpg" has too many pixels for a progressive JPEG. Make it'),
    },
  });
});
