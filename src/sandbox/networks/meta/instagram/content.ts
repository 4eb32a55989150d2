import { download } from '../../../core/download.ts';
import { readImage, storeImage, type StoredImage } from '../../../core/images.ts';
import type { Format } from '../../../core/posts.ts';
import { MEGABYTE } from '../../../core/request.ts';
import type { World } from '../../../core/world.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';

export function checkCaption(caption: string): void {
  const countMatches = (pattern: RegExp) => caption.match(pattern)?.length ?? 0;
  // Meta does not name its unit. UTF-16 is the strictest reading.
  if (caption.length > 2200) throw graphError(36004, 'The caption was too long.', { subcode: 2207010 });
  if (countMatches(/#[\p{L}\p{N}_]+/gu) > 30) throw invalidParameter('The caption has over 30 hashtags');
  if (countMatches(/(?<![\w.])@\w/g) > 20) {
    throw graphError(100, 'Cannot use more than 20 tags per created media.', { subcode: 2207040 });
  }
}

export function unfetchable() {
  return graphError(9004, 'The media could not be fetched from this URI.', {
    subcode: 2207052,
    transient: false,
  });
}

export async function fetchImage(world: World, url: string, format: Format): Promise<StoredImage> {
  const isAscii = /^[!-~]+$/.test(url);
  const bytes = isAscii ? await download(world, url) : undefined;
  if (!bytes) throw unfetchable();
  if (bytes.length > 8 * MEGABYTE) {
    throw graphError(36000, 'The image is too large to download. It should be less than 8 MiB.', {
      subcode: 2207004,
    });
  }
  const image = await readImage(bytes);
  if (image?.format !== 'jpeg')
    throw graphError(36001, 'The image format is not supported.', { subcode: 2207005 });
  const aspect = image.width / image.height;
  if (format === 'post' && (aspect < 4 / 5 || aspect > 1.91)) {
    throw graphError(36003, 'The aspect ratio is not supported.', { subcode: 2207009 });
  }
  return storeImage(world, image);
}
