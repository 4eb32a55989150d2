import { writeFile } from 'node:fs/promises';
import { THUMBNAIL_SIDE } from '../../../domain/media/limits.ts';
import type { Size } from '../../../domain/networks/fit-image.ts';
import type { ImageFormat } from './file-formats.ts';
import { keptSize } from './image-cost.ts';
import type { ReceivedFile } from './receive-files.ts';
import { loadSharp } from './sharp.ts';

// Optimising a JPEG's coding would hold the whole picture in memory.
const ENCODING = { jpeg: { quality: 90, optimiseCoding: false }, webp: { quality: 90 }, png: {}, gif: {} };

export const cleanPath = (path: string) => `${path}.clean`;
export const thumbnailPath = (path: string) => `${path}.thumbnail`;

export async function openImage(image: string | Buffer, { keptAs }: ImageFormat) {
  const sharp = await loadSharp();
  return sharp(image, { animated: keptAs === 'gif', limitInputPixels: false, failOn: 'error' });
}

/** Writes beside the file its thumbnail, and a copy that is upright and has no location data. */
export async function cleanImage(file: ReceivedFile<ImageFormat>): Promise<Size & { bytes: number }> {
  const { path, name, format } = file;
  const source = format.isHeic ? await (await import('./decode-heic.ts')).decodeHeic(path, name) : path;
  const image = await openImage(source, format);
  const { autoOrient: upright, pageHeight } = await image.metadata();
  const size = keptSize({ width: upright.width, height: pageHeight ?? upright.height }, format.keptAs);
  const written = await image
    .resize({ ...size, fit: 'fill' })
    .autoOrient()
    .toFormat(format.keptAs, ENCODING[format.keptAs])
    .toFile(cleanPath(path));
  await writeFile(thumbnailPath(path), await drawThumbnail(cleanPath(path)));
  return { ...size, bytes: written.size };
}

export async function drawThumbnail(image: string | Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(image)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 72 })
    .toBuffer();
}
