import { buffer } from 'node:stream/consumers';
import type { Size } from '../../../domain/networks/fit-image.ts';
import type { Fit } from '../../../domain/networks/post-content.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Storage } from '../../integrations/storage/storage.ts';
import { mediaFolder, originalKey } from './files.ts';
import { inTurnFor } from './image-turns.ts';
import type { Media } from './media.ts';
import { loadSharp } from './sharp.ts';

const QUALITIES = [88, 75, 60, 40];
const WHITE = '#ffffff';

export interface Rendition extends Size {
  fit: Fit;
  maxBytes: number;
}

export const renditionName = ({ width, height, fit, maxBytes }: Rendition) =>
  `${width}x${height}-${fit}-${maxBytes}`;

export const renditionKey = (item: Pick<Media, 'workspaceId' | 'id'>, name: string) =>
  `${mediaFolder(item)}/${name}.jpg`;

export const missingFile = ({ name }: Media) =>
  new NetworkError('rejected', `The file "${name}" is missing from storage.`);

/** The image as a JPEG in this frame: padded or cropped about its centre, and white where transparent. */
export async function renderImage(storage: Storage, item: Media, rendition: Rendition): Promise<Buffer> {
  const key = renditionKey(item, renditionName(rendition));
  async function stored() {
    const made = await storage.open(key);
    return made && buffer(made.stream);
  }
  return (
    (await stored()) ?? inTurnFor(item, async () => (await stored()) ?? render(storage, item, rendition, key))
  );
}

async function render(storage: Storage, item: Media, rendition: Rendition, key: string): Promise<Buffer> {
  const original = await storage.open(originalKey(item));
  if (!original) throw missingFile(item);
  const { width, height, fit, maxBytes } = rendition;
  const sharp = await loadSharp();
  const fitted = sharp(await buffer(original.stream))
    .flatten({ background: WHITE })
    .resize({ width, height, fit: fit === 'crop' ? 'cover' : 'contain', background: WHITE });

  for (const quality of QUALITIES) {
    const jpeg = await fitted.clone().jpeg({ quality }).toBuffer();
    if (jpeg.length > maxBytes) continue;
    await storage.put(key, jpeg);
    return jpeg;
  }
  throw new NetworkError('rejected', `"${item.name}" cannot be made small enough to send.`);
}
