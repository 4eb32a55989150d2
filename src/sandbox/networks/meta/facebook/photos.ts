import { count, nextId } from '../../../core/counters.ts';
import { download } from '../../../core/download.ts';
import { readImage, storeImage } from '../../../core/images.ts';
import type { Attachment } from '../../../core/posts.ts';
import { asParams, MEGABYTE, textOf, type Params } from '../../../core/request.ts';
import { DAY } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { decoded, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';

export type Photo = { media: Attachment; page: Account; uploadedAt: number; postId?: string };

const FORMATS = ['jpeg', 'png', 'gif', 'tiff'];
const LARGEST = 10 * MEGABYTE;
const MOST_IN_A_POST = 10;
const UNUSED_LIFE = DAY;

export const photos = (world: World) => world.journal.table<Photo>('facebook.photos');

export function findPhoto(world: World, id: string): Photo | undefined {
  const photo = photos(world).get(id);
  return photo && (photo.postId || world.now() - photo.uploadedAt < UNUSED_LIFE) ? photo : undefined;
}

export async function uploadPhoto({ world, params }: Call, page: Account): Promise<Photo> {
  count(world, 'facebook.upload');
  const url = textOf(params, 'url');
  const bytes = url === undefined ? params.source : await download(world, url);
  if (!Buffer.isBuffer(bytes)) throw graphError(324, 'Missing or invalid image file', { subcode: 2069019 });
  const image = bytes.length <= LARGEST ? await readImage(bytes) : undefined;
  if (!image || !FORMATS.includes(image.format)) {
    const message = 'Photos should be less than 10 MB and saved as JPG, PNG, GIF or TIFF files.';
    throw graphError(100, message, { subcode: 1366046 });
  }
  const stored = await storeImage(world, image);
  const media = { ...stored, id: nextId(world), altText: textOf(params, 'alt_text_custom') };
  const photo = { media, page, uploadedAt: world.now() };
  photos(world).put(media.id, photo);
  return photo;
}

export function attachedPhotos({ world, params }: Call, page: Account): Photo[] {
  const entries = attachedEntries(params);
  if (entries.length > MOST_IN_A_POST)
    throw invalidParameter(`A post takes at most ${MOST_IN_A_POST} photos`);
  return entries.map((entry) => unusedPhoto(world, page, textOf(asParams(entry), 'media_fbid')));
}

export function unusedPhoto(world: World, page: Account, id = ''): Photo {
  const photo = findPhoto(world, id);
  if (photo?.page.id !== page.id) throw invalidParameter('Invalid media_fbid or photo_id');
  if (photo.postId) throw graphError(100, 'These photos were already posted.', { subcode: 1366051 });
  return photo;
}

/** They come as one list, or in the form style `attached_media[0]={...}`. */
function attachedEntries(params: Params): unknown[] {
  const indexed = Object.keys(params)
    .filter((name) => /^attached_media\[\d+\]$/.test(name))
    .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => params[name]);
  const entries = decoded(params.attached_media, 'attached_media') ?? indexed;
  if (!Array.isArray(entries)) throw invalidParameter('param attached_media must be an array');
  return entries.map((entry) => decoded(entry, 'attached_media'));
}
