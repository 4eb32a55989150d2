import { buffer } from 'node:stream/consumers';
import type { Storage } from '../../integrations/storage/storage.ts';
import { thumbnailKey } from '../media/files.ts';
import type { Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';

/** Files as a model is shown them: their thumbnails, which are enough to name a thing and cost few tokens. */
export async function photosForModel(storage: Storage, items: Media[]): Promise<Buffer[]> {
  const photos: Buffer[] = [];
  for (const item of items) {
    const [sharp, file] = await Promise.all([loadSharp(), storage.open(thumbnailKey(item))]);
    if (file)
      photos.push(
        await sharp(await buffer(file.stream))
          .flatten({ background: '#ffffff' })
          .jpeg()
          .toBuffer(),
      );
  }
  return photos;
}
