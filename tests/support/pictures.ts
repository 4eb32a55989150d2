import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';

export function picture(width = 800, height = 600, background: string | object = '#d9930d') {
  return sharp({ create: { width, height, channels: 4, background } });
}

export const photo = () => picture().jpeg().toBuffer();

/** A file of tests/fixtures. */
export const fixture = (name: string) => readFile(new URL(`../fixtures/${name}`, import.meta.url));

/** A real MP4 of exactly this size: players skip a `free` box, and its random bytes expose a misplaced chunk. */
export async function videoOf(bytes: number) {
  const clip = await fixture('portrait.mp4');
  const box = randomBytes(bytes - clip.length);
  box.writeUInt32BE(box.length);
  box.write('free', 4);
  return Buffer.concat([clip, box]);
}

/** Large files are compared by this, since a failing comparison would print them. */
/** A video that every network takes: LinkedIn wants 75 kB. */
export const anyVideo = () => videoOf(80_000);

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Red and green above, blue and white below. */
export const QUARTERS = [
  [220, 30, 30],
  [30, 180, 60],
  [30, 60, 220],
  [255, 255, 255],
];

export function quartered(width: number, height: number) {
  return sharp(Buffer.from(QUARTERS.flat()), { raw: { width: 2, height: 2, channels: 3 } })
    .resize(width, height, { fit: 'fill', kernel: 'nearest' })
    .png()
    .toBuffer();
}
