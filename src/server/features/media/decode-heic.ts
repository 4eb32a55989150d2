import { readFile } from 'node:fs/promises';
import { openHeic } from './heic-tiles.ts';
import { keptSize } from './image-cost.ts';
import { tooCostly } from './refusals.ts';
import { loadSharp } from './sharp.ts';

/** sharp cannot decode HEIC. This gives it a JPEG, scaled down a row of tiles at a time. */
export async function decodeHeic(path: string, name: string): Promise<Buffer> {
  const sharp = await loadSharp();
  const photo = openHeic(await readFile(path));
  if (!photo) throw tooCostly(name, 'a HEIC of its kind');
  const { width, height, strips } = photo;
  const kept = keptSize({ width, height }, 'jpeg');
  const pixels = Buffer.alloc(kept.width * kept.height * 3);
  const keptRow = (row: number) => Math.round((row * kept.height) / height);

  for (const { top, rows, data } of strips()) {
    const keptRows = keptRow(top + rows) - keptRow(top);
    if (keptRows === 0) continue;
    const scaled = await sharp(data, { raw: { width, height: rows, channels: 4 } })
      .flatten({ background: '#ffffff' })
      .resize(kept.width, keptRows, { fit: 'fill' })
      .raw()
      .toBuffer();
    scaled.copy(pixels, keptRow(top) * kept.width * 3);
  }
  const jpeg = await sharp(pixels, { raw: { ...kept, channels: 3 } })
    .jpeg({ quality: 98, optimiseCoding: false })
    .toBuffer();
  return withProfile(jpeg, (await sharp(path, { limitInputPixels: false }).metadata()).icc);
}

/** sharp can convert to a colour profile, but cannot say that pixels are in one already. */
function withProfile(jpeg: Buffer, profile: Buffer | undefined): Buffer {
  const segment = Buffer.from('\xff\xe2..ICC_PROFILE\0\x01\x01', 'latin1');
  const length = segment.length - 2 + (profile?.length ?? 0);
  if (!profile || length > 0xffff) return jpeg;
  segment.writeUInt16BE(length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, profile, jpeg.subarray(2)]);
}
