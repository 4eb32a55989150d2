import { MAX_MEGAPIXELS } from '../../../domain/media-limits.ts';
import { AppError, badInput } from '../../infra/errors.ts';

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
