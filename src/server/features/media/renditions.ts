import { buffer } from 'node:stream/consumers';
import { fitImage } from '../../../domain/networks/fit-image.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Storage } from '../../integrations/storage/storage.ts';
import { mediaFolder, originalKey } from './files.ts';
import type { Media } from './media.ts';
import { loadSharp } from './sharp.ts';

const QUALITIES = [88, 75, 60, 40];
const WHITE = '#ffffff';

export const renditionKey = (item: Pick<Media, 'workspaceId' | 'id'>, network: string) =>
  `${mediaFolder(item)}/${network}.jpg`;

/** The image as a JPEG that the network accepts: padded to its shapes, never cut, and white where transparent. */
export async function renderForNetwork(storage: Storage, item: Media, network: Network): Promise<Buffer> {
  const made = await storage.open(renditionKey(item, network));
  if (made) return buffer(made.stream);

  const original = await storage.open(originalKey(item));
  if (!original) throw new NetworkError('rejected', `The file "${item.name}" is missing from storage.`);
  const rules = RULES[network].image;
  const sharp = await loadSharp();
  const fitted = sharp(await buffer(original.stream))
    .flatten({ background: WHITE })
    .resize({ ...fitImage(item, rules), fit: 'contain', background: WHITE });

  for (const quality of QUALITIES) {
    const jpeg = await fitted.clone().jpeg({ quality }).toBuffer();
    if (jpeg.length > rules.maxBytes) continue;
    await storage.put(renditionKey(item, network), jpeg);
    return jpeg;
  }
  throw new NetworkError('rejected', `"${item.name}" cannot be made small enough to send.`);
}
