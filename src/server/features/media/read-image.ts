import { fileTypeFromFile } from 'file-type';
import { MAX_IMAGE_MEGAPIXELS } from '../../../domain/media-limits.ts';
import { AppError, badInput, codeOf } from '../../infra/errors.ts';
import { loadSharp } from './sharp.ts';

const KEPT_AS = {
  'image/jpeg': 'jpeg',
  'image/png': 'png',
  'image/apng': 'png',
  'image/webp': 'webp',
  'image/gif': 'gif',
  'image/avif': 'webp',
} as const;

export interface CleanImage {
  path: string;
  mimeType: string;
  width: number;
  height: number;
  bytes: number;
}

/** Knows a file by its content, and writes beside it a copy that is upright and has no location data. */
export async function readImage(path: string, name: string): Promise<CleanImage> {
  const type = await fileTypeFromFile(path).catch(() => undefined);
  const format = Object.entries(KEPT_AS).find(([mimeType]) => mimeType === type?.mime)?.[1];
  if (!format) {
    const is = type ? `is a ${type.ext.toUpperCase()} file` : 'is not an image';
    throw badInput('unsupported_file', `"${name}" ${is}. Upload a JPEG, PNG, WebP, GIF or AVIF image.`);
  }

  const sharp = await loadSharp();
  try {
    const image = sharp(path, { animated: format === 'gif', limitInputPixels: false, failOn: 'error' });
    const size = await image.metadata();
    if (size.width * size.height > MAX_IMAGE_MEGAPIXELS * 1e6) {
      throw new AppError(
        413,
        'too_many_pixels',
        `"${name}" is larger than the limit of ${MAX_IMAGE_MEGAPIXELS} megapixels.`,
      );
    }
    const clean = `${path}.clean`;
    const quality = format === 'jpeg' || format === 'webp' ? { quality: 90 } : {};
    const written = await image.autoOrient().toFormat(format, quality).toFile(clean);
    const height = written.pageHeight ?? written.height;
    return { path: clean, mimeType: `image/${format}`, width: written.width, height, bytes: written.size };
  } catch (error) {
    if (error instanceof AppError || codeOf(error)) throw error;
    throw badInput('damaged_file', `"${name}" is damaged or cut short, and cannot be opened.`);
  }
}
