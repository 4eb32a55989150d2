import { buffer } from 'node:stream/consumers';
import type { Size } from '../../../domain/networks/fit-image.ts';
import type { Crop } from '../../../domain/posters/crop.ts';
import { notFound } from '../../infra/errors.ts';
import type { Storage } from '../../integrations/storage/storage.ts';
import { mediaFolder, originalKey } from '../media/files.ts';
import { inLightTurn, inTurnFor } from '../media/image-turns.ts';
import type { Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';
import { createTurns } from '../media/turns.ts';
import type { Photo } from './sheet.ts';

/** The longest side of a photo, for each use. */
const SIDES = { poster: 1800, preview: 900, sample: 240 };

// One at a time for a workspace, so that a working copy is never made twice.
const inTurn = createTurns({ atOnce: 2, each: 1 });

/** The photo, or the part of it that `crop` keeps, ready to be drawn. */
export async function loadPhoto(
  storage: Storage,
  item: Media,
  use: keyof typeof SIDES,
  crop?: Crop | null,
): Promise<Photo> {
  // The working copy has too few pixels for a close crop at full size.
  if (crop && use === 'poster')
    return inTurnFor(item, async () => toPhoto(await readOriginal(storage, item), SIDES.poster, crop));
  const copy = await workingCopy(storage, item);
  return inLightTurn(item.workspaceId, () => toPhoto(copy, SIDES[use], crop));
}

export async function toPhoto(file: Buffer, side: number, crop?: Crop | null): Promise<Photo> {
  const sharp = await loadSharp();
  const { data, info } = await shrink(file, side, crop);
  const blur = await sharp(data).resize(160, 160, { fit: 'inside' }).blur(9).jpeg({ quality: 92 }).toBuffer();
  return { url: dataUrl(data), blurUrl: dataUrl(blur), aspect: info.width / info.height };
}

/** Made once, and kept beside the original. */
async function workingCopy(storage: Storage, item: Media): Promise<Buffer> {
  const key = `${mediaFolder(item)}/backdrop-poster.jpg`;
  async function kept() {
    const file = await storage.open(key);
    return file && buffer(file.stream);
  }
  async function make() {
    const { data } = await inTurnFor(item, async () =>
      shrink(await readOriginal(storage, item), SIDES.poster),
    );
    await storage.put(key, data);
    return data;
  }
  return (await kept()) ?? inTurn(item.workspaceId, async () => (await kept()) ?? make());
}

async function readOriginal(storage: Storage, item: Media): Promise<Buffer> {
  const original = await storage.open(originalKey(item));
  if (!original) throw notFound('That photo');
  return buffer(original.stream);
}

async function shrink(file: Buffer, side: number, crop?: Crop | null) {
  const image = (await loadSharp())(file);
  if (crop) {
    // Scaled before it is cut, so that it is decoded only at the size needed.
    const { width, height } = await image.metadata();
    const scale = Math.min(1, side / Math.max(crop.width * width, crop.height * height));
    const whole = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    image.resize({ ...whole, fit: 'fill' }).extract(inPixels(crop, whole));
  } else image.resize(side, side, { fit: 'inside', withoutEnlargement: true });
  return image.flatten({ background: '#ffffff' }).jpeg({ quality: 90 }).toBuffer({ resolveWithObject: true });
}

function inPixels(crop: Crop, whole: Size) {
  const width = Math.max(1, Math.round(crop.width * whole.width));
  const height = Math.max(1, Math.round(crop.height * whole.height));
  const left = Math.min(Math.round(crop.x * whole.width), whole.width - width);
  return { left, top: Math.min(Math.round(crop.y * whole.height), whole.height - height), width, height };
}

const dataUrl = (jpeg: Buffer) => `data:image/jpeg;base64,${jpeg.toString('base64')}`;
