import { buffer } from 'node:stream/consumers';
import type { Storage } from '../../integrations/storage/storage.ts';
import { thumbnailKey } from '../media/files.ts';
import type { Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';

/** A file as a model is shown it: its thumbnail, which is enough to name a thing and costs few tokens. */
export async function photoForModel(storage: Storage, item: Media): Promise<Buffer | undefined> {
  const [sharp, file] = await Promise.all([loadSharp(), storage.open(thumbnailKey(item))]);
  return file && sharp(await buffer(file.stream)).flatten({ background: '#ffffff' }).jpeg().toBuffer();
}
