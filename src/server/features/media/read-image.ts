import type { Metadata } from 'sharp';
import { AppError, codeOf } from '../../infra/errors.ts';
import { decodeHeic } from './decode-heic.ts';
import type { ImageFormat } from './file-formats.ts';
import type { ReceivedFile } from './receive-files.ts';
import { damaged, refuseTooManyPixels } from './refusals.ts';
import { loadSharp } from './sharp.ts';

/** Writes beside the file a copy that is upright and has no location data, and describes that copy. */
export async function readImage({ path, name, format: { keptAs, isHeic } }: ReceivedFile<ImageFormat>) {
  const sharp = await loadSharp();
  try {
    const pixels = isHeic && (await decodeHeic(path, name));
    const image = pixels
      ? sharp(pixels.data, { raw: { width: pixels.width, height: pixels.height, channels: 4 } }).flatten({
          background: '#ffffff',
        })
      : sharp(path, { animated: keptAs === 'gif', limitInputPixels: false, failOn: 'error' });
    const found = await image.metadata();
    refuseTooManyPixels(name, found);

    const content = `${path}.clean`;
    const quality = keptAs === 'jpeg' || keptAs === 'webp' ? { quality: 90 } : {};
    const written = await image.autoOrient().toFormat(keptAs, quality).toFile(content);
    return {
      content,
      mimeType: `image/${keptAs}`,
      width: written.width,
      height: written.pageHeight ?? written.height,
      bytes: written.size,
      durationMs: keptAs === 'gif' ? animationLength(found) : null,
    };
  } catch (error) {
    if (error instanceof AppError || codeOf(error)) throw error;
    throw damaged(name);
  }
}

function animationLength({ pages = 1, delay = [] }: Metadata): number | null {
  if (pages === 1) return null;
  // Browsers show a frame of 10 ms or less for 100 ms.
  const total = delay.reduce((sum, ms) => sum + (ms > 10 ? ms : 100), 0);
  return Math.min(total, 2 ** 31 - 1);
}
