import { buffer } from 'node:stream/consumers';
import type { Brand } from '../../../domain/brand.ts';
import { notFound } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import type { Storage } from '../../integrations/storage/storage.ts';
import { mediaFolder, originalKey, thumbnailKey } from '../media/files.ts';
import type { Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Services } from '../services.ts';
import type { Poster } from './compose.ts';
import type { Logo } from './sheet.ts';

/** The longest side of a photo, for each use. */
const PHOTO_SIDES = { poster: 1800, preview: 900, sample: 240 };
const PALE = 225;

export type Identity = Pick<Poster, 'brand' | 'logo'>;

/** The brand as a poster signs it. */
export async function identityOf(
  { storage }: Services,
  workspace: Pick<Workspace, 'id' | 'name'>,
  { name, colours, logoMediaId }: Brand,
): Promise<Identity> {
  const file =
    logoMediaId && (await storage.open(thumbnailKey({ workspaceId: workspace.id, id: logoMediaId })));
  return {
    brand: { name: name || workspace.name, colours },
    logo: file ? await readLogo(await buffer(file.stream)) : undefined,
  };
}

async function readLogo(file: Buffer): Promise<Logo> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(file).trim().png().toBuffer({ resolveWithObject: true });
  const onWhite = await sharp(data).flatten({ background: '#ffffff' }).greyscale().raw().toBuffer();
  return {
    url: `data:image/png;base64,${data.toString('base64')}`,
    aspect: info.width / info.height,
    isPale: onWhite.every((value) => value > PALE),
  };
}

/** The photo as a data URL. Each size is made once, and kept beside the original. */
export async function photoUrl(
  storage: Storage,
  item: Media,
  use: keyof typeof PHOTO_SIDES,
): Promise<string> {
  const key = `${mediaFolder(item)}/backdrop-${use}.jpg`;
  const kept = await storage.open(key);
  const jpeg = kept ? await buffer(kept.stream) : await shrink(storage, item, PHOTO_SIDES[use]);
  if (!kept) await storage.put(key, jpeg);
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

async function shrink(storage: Storage, item: Media, side: number): Promise<Buffer> {
  const [sharp, original] = await Promise.all([loadSharp(), storage.open(originalKey(item))]);
  if (!original) throw notFound('That photo');
  return sharp(await buffer(original.stream))
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#ffffff' })
    .jpeg({ quality: 88 })
    .toBuffer();
}
