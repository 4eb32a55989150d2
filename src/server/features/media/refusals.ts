import { MAX_MEGAPIXELS } from '../../../domain/media/limits.ts';
import { diskFull, isDiskFull } from '../../infra/disk.ts';
import { AppError, badInput, codeOf } from '../../infra/errors.ts';

export const damaged = (name: string) =>
  badInput('damaged_file', `"${name}" is damaged or cut short, and cannot be opened.`);

export function refuseTooManyPixels(name: string, { width, height }: { width: number; height: number }) {
  if (width * height <= MAX_MEGAPIXELS * 1e6) return;
  throw new AppError(
    413,
    'too_many_pixels',
    `"${name}" is larger than the limit of ${MAX_MEGAPIXELS} megapixels.`,
  );
}

export const tooCostly = (name: string, kind: string) =>
  new AppError(
    413,
    'too_many_pixels',
    `"${name}" has too many pixels for ${kind}. Make it smaller, or save it as an ordinary JPEG.`,
  );

export const tooSlow = (name: string) =>
  new AppError(413, 'too_many_pixels', `"${name}" took more than two minutes to read. Make it smaller.`);

/** What to tell the user of a decoder's error. A system error is our fault, and is rethrown. */
export function refusalOf(name: string, error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (isDiskFull(error)) return diskFull();
  if (codeOf(error)) throw error;
  return damaged(name);
}
