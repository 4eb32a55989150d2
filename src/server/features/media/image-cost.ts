import type { Metadata } from 'sharp';
import { KEPT_MEGAPIXELS, KEPT_SIDE } from '../../../domain/media/limits.ts';
import type { Size } from '../../../domain/networks/fit-image.ts';
import type { ImageFormat } from './file-formats.ts';

// The figures of this file were measured: `npm run bench -- image-memory` checks them.
const BYTES_TO_ENCODE_A_PIXEL = { jpeg: 3, png: 0, webp: 11, gif: 12 };
const ROWS_HELD = 2500;

export function keptSize({ width, height }: Size, keptAs: ImageFormat['keptAs']): Size {
  const byArea = Math.sqrt((KEPT_MEGAPIXELS[keptAs] * 1e6) / (width * height));
  const scale = Math.min(1, byArea, KEPT_SIDE / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

/** About how many bytes it takes to make the copy that is kept, and what to call the picture if that is too many. */
export function costOf(found: Metadata, { keptAs }: ImageFormat, isLossless: boolean) {
  const frame = { width: found.width, height: found.pageHeight ?? found.height };
  const kept = keptSize(frame, keptAs);
  const pixelBytes = found.channels * (found.depth === 'ushort' ? 2 : 1);
  const [kind, whole] = bytesHeldPerPixel(found, pixelBytes, isLossless);
  // JPEG and WebP are scaled down as they are decoded.
  const rowWidth = ['jpeg', 'webp'].includes(found.format)
    ? Math.min(frame.width, 2 * kept.width)
    : frame.width;
  const rowsHeld = whole > 0 ? 0 : rowWidth * pixelBytes * Math.min(frame.height, ROWS_HELD);
  const bytes =
    frame.width * frame.height * whole +
    rowsHeld +
    kept.width * kept.height * BYTES_TO_ENCODE_A_PIXEL[keptAs];
  return { kind, bytes };
}

/** Most pictures are decoded a few rows at a time. The others are held whole, at this many bytes a pixel. */
function bytesHeldPerPixel(
  found: Metadata,
  pixelBytes: number,
  isLossless: boolean,
): [kind: string, bytes: number] {
  const { format, isProgressive, chromaSubsampling, hasAlpha, pages = 1, bitsPerSample = 8 } = found;
  if (format === 'jpeg' && isProgressive)
    return ['a progressive JPEG', chromaSubsampling === '4:2:0' ? 3 : 2 * pixelBytes];
  if (format === 'png' && isProgressive) return ['an interlaced PNG', pixelBytes];
  if (format === 'webp' && (isLossless || hasAlpha || pages > 1))
    return ['a lossless, transparent or animated WebP', 5];
  if (format === 'gif') return ['a GIF', 8];
  if (format === 'heif') return ['an AVIF', bitsPerSample > 8 ? 20 : 10];
  return [`a ${format.toUpperCase()} of this shape`, 0];
}
