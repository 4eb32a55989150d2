import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { download } from '../../core/download.ts';
import { readImage, storeImage } from '../../core/images.ts';
import type { Attachment } from '../../core/posts.ts';
import { MEGABYTE, webUrl, type Params } from '../../core/request.ts';
import { discardSpool, spool } from '../../core/spool.ts';
import { judgeVideo, keepVideo } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Call } from './bots.ts';
import { badRequest, tooLarge } from './errors.ts';

export type FileKind = 'photo' | 'video';
type Source = z.infer<typeof fileSource>;
type KnownFile = { attachment: Attachment; fields: Params };

export const LARGEST_FILE = 50 * MEGABYTE;

const LARGEST = {
  photo: { upload: 10 * MEGABYTE, url: 5 * MEGABYTE },
  video: { upload: LARGEST_FILE, url: 20 * MEGABYTE },
};
const PHOTO = { formats: ['jpeg', 'png', 'webp', 'gif'], mostSides: 10_000, mostRatio: 20 };
const THUMBNAIL = { bytes: 200 * 1024, side: 320 };

/** Bytes, or else `attach://<part>`, a URL or a `file_id`. */
export const fileSource = z.union([z.instanceof(Buffer), z.string().min(1)]);

const knownFiles = (world: World) => world.journal.table<KnownFile>('telegram.files');

export async function takeFile(call: Call, kind: FileKind, source: Source): Promise<KnownFile> {
  const { world, account } = call;
  const id = nextId(world);
  const known = typeof source === 'string' && knownFiles(world).get(`${account.id}/${source}`);
  if (known && kind in known.fields) return { ...known, attachment: { ...known.attachment, id } };

  count(world, 'telegram.upload');
  const bytes = uploaded(call, source) ?? (await fetched(world, kind, String(source)));
  if (bytes.length > LARGEST[kind].upload) throw tooLarge();
  const names = { file_id: `sandbox-${kind}-${id}`, file_unique_id: id, file_size: bytes.length };
  const file = await (kind === 'photo' ? keepPhoto : keepMovie)(world, id, bytes, names);
  knownFiles(world).put(`${account.id}/${names.file_id}`, file);
  return file;
}

export async function checkThumbnail(call: Call, source: Source): Promise<void> {
  const bytes = uploaded(call, source);
  const image = bytes && bytes.length < THUMBNAIL.bytes ? await readImage(bytes) : undefined;
  if (image?.format !== 'jpeg' || Math.max(image.width, image.height) > THUMBNAIL.side) {
    throw badRequest('PHOTO_THUMB_INVALID');
  }
}

function uploaded({ params }: Call, source: Source): Buffer | undefined {
  const part = typeof source === 'string' ? params[/^attach:\/\/(.+)/.exec(source)?.[1] ?? ''] : source;
  return Buffer.isBuffer(part) ? part : undefined;
}

async function fetched(world: World, kind: FileKind, address: string): Promise<Buffer> {
  if (!webUrl(address)) throw badRequest('wrong file identifier/HTTP URL specified');
  const bytes = await download(world, address);
  if (!bytes || bytes.length > LARGEST[kind].url) throw badRequest('failed to get HTTP URL content');
  if (kind === 'photo' && !(await readImage(bytes))) throw badRequest('wrong type of the web page content');
  return bytes;
}

async function keepPhoto(world: World, id: string, bytes: Buffer, names: Params): Promise<KnownFile> {
  const image = await readImage(bytes);
  if (!image || !PHOTO.formats.includes(image.format)) throw badRequest('IMAGE_PROCESS_FAILED');
  const { width, height } = image;
  if (width + height > PHOTO.mostSides || Math.max(width / height, height / width) > PHOTO.mostRatio) {
    throw badRequest('PHOTO_INVALID_DIMENSIONS');
  }
  return {
    attachment: { ...(await storeImage(world, image)), id },
    fields: { photo: [{ ...names, width, height }] },
  };
}

async function keepMovie(world: World, id: string, bytes: Buffer, names: Params): Promise<KnownFile> {
  await spool(world, id, [bytes], 0, LARGEST_FILE);
  const movie = await judgeVideo(world, id, { containers: ['mp4'] });
  if (typeof movie === 'string') {
    discardSpool(world, id);
    throw badRequest('VIDEO_CONTENT_TYPE_INVALID');
  }
  const { width, height, seconds } = movie;
  const video = { ...names, width, height, duration: Math.round(seconds), mime_type: 'video/mp4' };
  return { attachment: keepVideo(world, id, movie), fields: { video } };
}
