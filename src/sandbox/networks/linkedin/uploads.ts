import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { newToken, sha256 } from '../../core/credentials.ts';
import { readImage, storeImage } from '../../core/images.ts';
import { startProcessing } from '../../core/processing.ts';
import { asParams, bearerOf, LARGEST_UPLOAD, MEGABYTE, originOf } from '../../core/request.ts';
import { discardSpool, inTurn, readSpools, spool } from '../../core/spool.ts';
import { DAY } from '../../core/time.ts';
import { judgeVideo, keepVideo, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import { assets, assetUrn, findAsset, isUploaded, readsImages, type Asset, type Kind } from './assets.ts';
import { actAs, admit, POSTING, type Call } from './call.ts';
import { apiError, deadToken, illegalArgument, invalidValue, notFound, parse } from './errors.ts';
import { accessTokens } from './oauth.ts';
import { parameter, requireParameter } from './query.ts';

type Upload = { Params: { id: string; part?: string }; Body: Buffer | undefined };

const PART = 4 * MEGABYTE;
const TOO_MANY_PIXELS = 36_152_320;
const IMAGE_FORMATS = ['jpeg', 'png', 'gif'];
const VIDEO_LIMITS: VideoLimits = { containers: ['mp4'], seconds: [3, 30 * 60] };

const imageSchema = z.strictObject({ initializeUploadRequest: z.strictObject({ owner: z.string() }) });
const videoSchema = z.strictObject({
  initializeUploadRequest: z.strictObject({
    owner: z.string(),
    fileSizeBytes: z
      .int()
      .min(75_000)
      .max(500 * MEGABYTE),
    uploadCaptions: z.literal(false).optional(),
    uploadThumbnail: z.literal(false).optional(),
  }),
});
const finalizeSchema = z.strictObject({
  finalizeUploadRequest: z.strictObject({
    video: z.string(),
    uploadToken: z.string(),
    uploadedPartIds: z.array(z.string()),
  }),
});

const etags = (world: World) => world.journal.table<string>('linkedin.etags');

export function serveUploadActions(app: FastifyInstance, world: World): void {
  app.post('/rest/images', ({ body }, reply) => {
    count(world, 'linkedin.upload');
    const call = admit(world, reply);
    requireParameter(call, 'action', 'initializeUpload');
    const asset = beginUpload(call, 'image', parse(imageSchema, body).initializeUploadRequest.owner);
    const uploadUrl = uploadUrlOf(call, asset, `images/${asset.id}`);
    return { value: { uploadUrl, uploadUrlExpiresAt: asset.expiresAt, image: assetUrn(asset) } };
  });

  app.post('/rest/videos', ({ body, query }, reply) => {
    if (asParams(query).action === 'initializeUpload') count(world, 'linkedin.upload');
    const call = admit(world, reply);
    if (parameter(call, 'action') === 'finalizeUpload') return finalizeVideo(call, body);
    requireParameter(call, 'action', 'initializeUpload');
    const { owner, fileSizeBytes } = parse(videoSchema, body).initializeUploadRequest;
    const asset = beginUpload(call, 'video', owner, fileSizeBytes);
    const uploadInstructions = partsOf(asset).map(({ firstByte, lastByte }, part) => ({
      uploadUrl: uploadUrlOf(call, asset, `videos/${asset.id}/${part}`),
      firstByte,
      lastByte,
    }));
    const { uploadToken, expiresAt: uploadUrlsExpireAt } = asset;
    return { value: { video: assetUrn(asset), uploadToken, uploadUrlsExpireAt, uploadInstructions } };
  });
}

/** The addresses that take bytes. They need a scope of their own, which parses no body. */
export function serveUploadUrls(app: FastifyInstance, world: World): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: LARGEST_UPLOAD }, (_request, bytes, done) =>
    done(null, bytes),
  );

  app.put<Upload>('/dms-uploads/images/:id', async (request, reply) => {
    const grant = accessTokens(world).live(bearerOf(request));
    if (!grant) throw deadToken();
    const asset = openAsset(world, request, 'image');
    const image = request.body && (await readImage(request.body));
    if (!image || !IMAGE_FORMATS.includes(image.format)) {
      throw apiError(415, 'UNSUPPORTED_MEDIA_TYPE', 'The file is not a JPG, PNG or GIF');
    }
    if (image.width * image.height >= TOO_MANY_PIXELS) {
      throw apiError(413, 'REQUEST_ENTITY_TOO_LARGE', `An image must have under ${TOO_MANY_PIXELS} pixels`);
    }
    assets(world).put(asset.id, { ...asset, media: { ...(await storeImage(world, image)), id: asset.id } });
    // An image is ready at once, unless a control delays it and the caller is able to ask.
    if (readsImages(grant.scopes)) startProcessing(world, 'linkedin', asset.id, 0);
    return reply.code(201).send();
  });

  app.put<Upload>('/dms-uploads/videos/:id/:part', (request, reply) =>
    inTurn(world, request.params.id, async () => {
      const { headers, body, params } = request;
      const part = partsOf(openAsset(world, request, 'video'))[Number(params.part)];
      if (!part) throw notFound();
      if (headers.authorization) throw illegalArgument('A video part is sent without Authorization');
      if (headers['content-type'] !== 'application/octet-stream') {
        throw apiError(415, 'UNSUPPORTED_MEDIA_TYPE', 'A video part must be application/octet-stream');
      }
      if (body?.length !== part.lastByte - part.firstByte + 1) {
        throw illegalArgument(`This part is bytes ${part.firstByte} to ${part.lastByte}, both included`);
      }
      await spool(world, part.id, [body], 0, PART);
      const etag = `/ambry-video/signedId/${sha256(part.id).toString('base64url')}.bin`;
      etags(world).put(part.id, etag);
      reply.header('etag', etag);
      return '';
    }),
  );
}

function beginUpload(call: Call, kind: Kind, owner: string, size?: number): Asset {
  const { world } = call;
  actAs(call, owner, POSTING, `${kind}s.ACTION-initializeUpload`);
  const uploadToken = newToken('linkedin-upload');
  const asset = { id: nextId(world), kind, owner, size, uploadToken, expiresAt: world.now() + DAY };
  assets(world).put(asset.id, asset);
  return asset;
}

function uploadUrlOf({ world, reply }: Call, { uploadToken }: Asset, path: string): string {
  return `${originOf(reply.request)}${world.root}/linkedin/api/dms-uploads/${path}?ut=${uploadToken}`;
}

function openAsset(world: World, { params, query }: FastifyRequest<Upload>, kind: Kind): Asset {
  const asset = assets(world).get(params.id);
  if (asset?.kind !== kind || asset.uploadToken !== asParams(query).ut) throw notFound();
  if (asset.expiresAt <= world.now() || isUploaded(asset)) {
    throw apiError(401, 'EXPIRED_UPLOAD_URL', 'The upload URL has expired or been used');
  }
  return asset;
}

function partsOf({ id, size = 0 }: Asset) {
  return Array.from({ length: Math.ceil(size / PART) }, (_, part) => ({
    id: `${id}-${part}`,
    firstByte: part * PART,
    lastByte: Math.min(size, (part + 1) * PART) - 1,
  }));
}

async function finalizeVideo(call: Call, body: unknown): Promise<string> {
  const { world } = call;
  const { video: urn, uploadToken, uploadedPartIds } = parse(finalizeSchema, body).finalizeUploadRequest;
  const asset = findAsset(world, urn);
  if (asset?.kind !== 'video') throw apiError(400, 'INVALID_URN_ID', `${urn} is not a video`);
  actAs(call, asset.owner, POSTING, 'videos.ACTION-finalizeUpload');
  if (uploadToken !== asset.uploadToken) throw invalidValue('uploadToken is not that of this video');
  if (asset.expiresAt <= world.now()) throw apiError(400, 'EXPIRED_UPLOAD_URL', 'The upload has expired');
  const parts = partsOf(asset).map(({ id }) => id);
  const isWhole = parts.every((id, index) => etags(world).get(id) === uploadedPartIds[index]);
  if (!isWhole || parts.length !== uploadedPartIds.length) {
    throw invalidValue('uploadedPartIds must be the ETags of all the parts, in order');
  }

  const { id } = asset;
  await inTurn(world, id, async () => {
    if (isUploaded(assets(world).get(id) ?? asset)) return;
    await spool(world, id, readSpools(world, parts), 0, Infinity);
    const video = await judgeVideo(world, id, VIDEO_LIMITS);
    const verdict =
      typeof video === 'string'
        ? { flaw: `The video is not supported: ${video}` }
        : { media: keepVideo(world, id, video) };
    assets(world).put(id, { ...asset, ...verdict });
    for (const leftover of [id, ...parts]) discardSpool(world, leftover);
    startProcessing(world, 'linkedin', id);
  });
  return '';
}
