import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { readImage, storeImage } from '../../core/images.ts';
import type { Attachment } from '../../core/posts.ts';
import { isProcessing } from '../../core/processing.ts';
import { LARGEST_UPLOAD, MEGABYTE } from '../../core/request.ts';
import { DAY, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit } from './admit.ts';
import { invalidRequest, parse } from './errors.ts';

type Upload = { media: Attachment; accountId: string; category: string; expiresAt: number };

export const UPLOAD_LIFE = DAY;
export const IMAGE_CATEGORIES = {
  tweet_image: { formats: ['jpeg', 'png', 'gif', 'webp'], largest: 5 * MEGABYTE },
  tweet_gif: { formats: ['gif'], largest: 15 * MEGABYTE },
};

export const bytesSchema = z.union([
  z.instanceof(Buffer),
  z.string().transform((text) => Buffer.from(text, 'base64')),
]);

// Strict, which also refuses the retired `command=INIT` protocol.
const uploadSchema = z.strictObject({
  media: bytesSchema,
  media_category: z.enum(['tweet_image', 'tweet_gif']),
  media_type: z.string().optional(),
});

const metadataSchema = z.strictObject({
  id: z.string(),
  metadata: z.object({ alt_text: z.strictObject({ text: z.string().max(1000) }) }),
});

const uploads = (world: World) => world.journal.table<Upload>('x.uploads');

export function serveMedia(app: FastifyInstance, world: World): void {
  app.post('/2/media/upload', { bodyLimit: LARGEST_UPLOAD }, async (request, reply) => {
    count(world, 'x.upload');
    const { account } = admit(world, reply, 'upload');
    const { media: bytes, media_category: category } = parse(uploadSchema, request.body);
    const { image, stored } = await acceptImage(world, bytes, category);
    const media = { ...stored, id: nextId(world) };
    registerUpload(world, account, media, category);
    return {
      data: {
        id: media.id,
        media_key: mediaKey(media),
        size: bytes.length,
        expires_after_secs: UPLOAD_LIFE / SECOND,
        image: { w: image.width, h: image.height, image_type: media.type },
      },
    };
  });

  app.post('/2/media/metadata', (request, reply) => {
    const { account } = admit(world, reply, 'metadata');
    const { id, metadata } = parse(metadataSchema, request.body);
    const upload = uploadOf(world, account, id);
    uploads(world).put(id, { ...upload, media: { ...upload.media, altText: metadata.alt_text.text } });
    return { data: { id, associated_metadata: metadata } };
  });
}

export async function acceptImage(world: World, bytes: Buffer, category: keyof typeof IMAGE_CATEGORIES) {
  const { formats, largest } = IMAGE_CATEGORIES[category];
  if (bytes.length > largest) throw invalidRequest(`File size exceeds ${largest} bytes.`);
  const image = await readImage(bytes);
  if (!image || !formats.includes(image.format)) throw invalidRequest('media type unrecognized.');
  return { image, stored: await storeImage(world, image) };
}

export function registerUpload(world: World, account: Account, media: Attachment, category: string): void {
  uploads(world).put(media.id, {
    media,
    accountId: account.id,
    category,
    expiresAt: world.now() + UPLOAD_LIFE,
  });
}

export function attachmentsFor(world: World, account: Account, ids: string[]): Attachment[] {
  const found = ids.map((id) => uploadOf(world, account, id));
  if (found.length > 1 && found.some(({ category }) => category !== 'tweet_image')) throw invalidMedia();
  if (ids.some((id) => isProcessing(world, id))) throw invalidMedia();
  return found.map(({ media }) => media);
}

export function mediaKey({ id, video }: Attachment): string {
  return `${video ? 7 : 3}_${id}`;
}

function uploadOf(world: World, account: Account, id: string): Upload {
  const upload = uploads(world).get(id);
  if (upload?.accountId !== account.id || upload.expiresAt <= world.now()) throw invalidMedia();
  return upload;
}

export function invalidMedia() {
  return invalidRequest('Your media IDs are invalid.');
}
