import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { count, nextId } from '../../core/counters.ts';
import { readImage, storeImage } from '../../core/images.ts';
import type { Attachment } from '../../core/posts.ts';
import { isProcessing } from '../../core/processing.ts';
import { LARGEST_UPLOAD, MEGABYTE } from '../../core/request.ts';
import { discardSpool, readSpools, spool } from '../../core/spool.ts';
import { HOUR } from '../../core/time.ts';
import { judgeVideo, keepVideo } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { failure, invalidRequest, tooLarge } from './errors.ts';
import type { BlobRef } from './lexicon.ts';
import { spend } from './limits.ts';
import { cidOf } from './names.ts';
import { authenticate } from './tokens.ts';

type StoredBlob = { blob: BlobRef; media?: Attachment; jobId?: string; uploadedAt: number; isUsed?: boolean };

const LARGEST_BLOB = 50 * MEGABYTE;
/** Bluesky does not say how long it keeps a blob that no record uses. */
const UNUSED_LIFE = 6 * HOUR;

const blobs = (world: World) => world.journal.table<StoredBlob>('bluesky.blobs');
const keyOf = (account: Account, { ref }: BlobRef) => `${account.id}/${ref.$link}`;

export function serveBlobs(app: FastifyInstance, world: World): void {
  app.post('/com.atproto.repo.uploadBlob', async (request, reply) => {
    count(world, 'bluesky.upload');
    const { account } = authenticate(world, request);
    spend(world, reply, 'uploads', request.ip);
    const declared = request.headers['content-type'];
    if (!declared) throw invalidRequest('Request encoding (Content-Type) required but not provided');
    const blob = await withUpload(world, request, LARGEST_BLOB, async (id, size) => {
      const hash = createHash('sha256');
      for await (const piece of readSpools(world, [id])) hash.update(piece);
      const media = await recognise(world, id, size);
      // The bytes decide the type, so a file that only claims to be a picture cannot be posted as one.
      const type = media?.type ?? (/^(image|video)\//.test(declared) ? 'application/octet-stream' : declared);
      return keepBlob(world, account, blobRef(hash.digest('hex'), type, size), { media });
    });
    return { blob };
  });
}

/** Spools a request's body for `take`, and then removes what is left of it. */
export async function withUpload<Result>(
  world: World,
  request: FastifyRequest,
  most: number,
  take: (id: string, size: number) => Promise<Result>,
) {
  if (Number(request.headers['content-length']) > most) throw tooLarge();
  const id = nextId(world);
  try {
    const size = await spool(world, id, request.raw, 0, most);
    if (size > most) throw tooLarge();
    if (size === 0) throw invalidRequest('A request body is expected but none was provided');
    return await take(id, size);
  } finally {
    discardSpool(world, id);
  }
}

export function blobRef(sha256Hex: string, mimeType: string, size: number): BlobRef {
  return { $type: 'blob', ref: { $link: cidOf('blob', sha256Hex) }, mimeType, size };
}

export function keepBlob(
  world: World,
  account: Account,
  blob: BlobRef,
  details: Pick<StoredBlob, 'media' | 'jobId'>,
): BlobRef {
  const key = keyOf(account, blob);
  blobs(world).put(key, { ...details, blob, uploadedAt: world.now(), isUsed: blobs(world).get(key)?.isUsed });
  return blob;
}

export function findBlob(world: World, account: Account, blob: BlobRef): StoredBlob | undefined {
  const stored = blobs(world).get(keyOf(account, blob));
  if (!stored || stored.isUsed) return stored;
  const isThere = stored.uploadedAt > world.now() - UNUSED_LIFE && !isProcessing(world, stored.jobId ?? '');
  return isThere ? stored : undefined;
}

export function checkBlob(world: World, account: Account, given: BlobRef): void {
  const blob = findBlob(world, account, given)?.blob;
  if (!blob) throw failure(400, 'BlobNotFound', `Could not find blob: ${given.ref.$link}`);
  if (blob.mimeType !== given.mimeType) {
    throw failure(
      400,
      'InvalidMimeType',
      `Referenced Mimetype does not match stored blob. Expected: ${blob.mimeType}`,
    );
  }
  if (blob.size !== given.size) {
    throw failure(400, 'InvalidSize', `Referenced Size does not match stored blob. Expected: ${blob.size}`);
  }
}

/** A blob that a record uses no longer expires. */
export function pinBlob(world: World, account: Account, blob: BlobRef): void {
  const stored = findBlob(world, account, blob);
  if (stored && !stored.isUsed) blobs(world).put(keyOf(account, blob), { ...stored, isUsed: true });
}

export function dropBlob(world: World, account: Account, blob: BlobRef): void {
  // It becomes an upload that expired long ago.
  blobs(world).put(keyOf(account, blob), { blob, uploadedAt: 0 });
}

async function recognise(world: World, id: string, size: number): Promise<Attachment | undefined> {
  const image = size <= LARGEST_UPLOAD && (await readImage(await buffer(readSpools(world, [id]))));
  if (image && image.format !== 'svg') return { ...(await storeImage(world, image)), id };
  const video = await judgeVideo(world, id, { containers: ['mp4', 'mov', 'webm'] });
  return typeof video === 'string' ? undefined : keepVideo(world, id, video);
}
