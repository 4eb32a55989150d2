import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import { jpegBlob } from '../call-network.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { OutgoingImage, OutgoingVideo, Sending } from '../publisher.ts';
import { addProgress, uploadEach } from '../uploads.ts';
import { asAccount, callX, type XApp } from './api.ts';

const MAX_ALT_TEXT = 1000;
const CHUNK_BYTES = 4 * 1024 * 1024;

const stored = z.object({
  chunksSent: z.number().default(0),
  stage: z.enum(['sending', 'finalizing', 'processing', 'ready']).default('sending'),
});
const created = z.object({ data: z.object({ id: z.string() }) });
const processing = z.object({
  data: z.object({
    processing_info: z
      .object({
        state: z.string(),
        check_after_secs: z.number().default(5),
        error: z.object({ message: z.string().optional() }).optional(),
      })
      .optional(),
  }),
});

/** Uploads the post's media, and returns once X can attach it. */
export async function uploadMedia(app: XApp, sending: Sending): Promise<void> {
  if (sending.video) await uploadVideo(app, sending, await sending.video());
  else await uploadEach(sending, sending.images, (image) => uploadImage(app, sending, image));
}

async function uploadImage(app: XApp, sending: Sending, image: OutgoingImage): Promise<string> {
  const body = new FormData();
  body.set('media_category', 'tweet_image');
  body.set('media', jpegBlob(await image.read()), 'image.jpg');
  const { data } = await callX(app, { ...asAccount(sending), path: '/2/media/upload', body }, created);
  await describe(app, sending, data.id, image.altText);
  return data.id;
}

async function describe(app: XApp, sending: Sending, id: string, altText: string): Promise<void> {
  if (!altText) return;
  const body = { id, metadata: { alt_text: { text: altText.slice(0, MAX_ALT_TEXT) } } };
  await callX(app, { ...asAccount(sending), path: '/2/media/metadata', body }, created);
}

async function uploadVideo(app: XApp, sending: Sending, video: OutgoingVideo): Promise<void> {
  const isGif = video.mimeType === 'image/gif';
  const [id = ''] = await uploadEach(sending, [video], async ({ mimeType, bytes }) => {
    const body = {
      media_type: mimeType,
      total_bytes: bytes,
      media_category: isGif ? 'tweet_gif' : 'tweet_video',
    };
    return (await callX(app, { ...asAccount(sending), path: '/2/media/upload/initialize', body }, created))
      .data.id;
  });
  const { stage } = stored.parse(sending.progress());
  if (stage === 'ready') return;

  try {
    if (stage === 'sending') await sendChunks(app, sending, id, video);
    const request =
      stage === 'processing'
        ? { path: `/2/media/upload?command=STATUS&media_id=${id}` }
        : { path: `/2/media/upload/${id}/finalize`, method: 'POST' as const };
    const { data } = await callX(app, { ...asAccount(sending), ...request }, processing);
    await addProgress(sending, { stage: 'processing' });
    requireProcessed(data.processing_info);
  } catch (error) {
    if (!hasRemedy(error, 'rejected')) throw error;
    await sending.saveProgress({});
    // X may refuse to finalize twice, when it was only the first answer that was lost.
    throw stage === 'finalizing' ? new NetworkError('retry', error.message) : error;
  }
  if (isGif) await describe(app, sending, id, video.altText);
  await addProgress(sending, { stage: 'ready' });
}

async function sendChunks(app: XApp, sending: Sending, id: string, video: OutgoingVideo): Promise<void> {
  for (
    let index = stored.parse(sending.progress()).chunksSent;
    index * CHUNK_BYTES < video.bytes;
    index += 1
  ) {
    const chunk = await video.read(index * CHUNK_BYTES, Math.min(video.bytes, (index + 1) * CHUNK_BYTES));
    const body = new FormData();
    body.set('segment_index', String(index));
    body.set('media', new Blob([chunk]), 'chunk');
    await callX(app, { ...asAccount(sending), path: `/2/media/upload/${id}/append`, body }, z.unknown());
    await addProgress(sending, { chunksSent: index + 1 });
  }
  await addProgress(sending, { stage: 'finalizing' });
}

function requireProcessed(info: z.infer<typeof processing>['data']['processing_info']): void {
  if (!info || info.state === 'succeeded') return;
  if (info.state === 'failed') {
    throw new NetworkError(
      'rejected',
      `X could not process the video: ${info.error?.message ?? 'it gave no reason.'}`,
    );
  }
  throw new NetworkError(
    'pending',
    'X is processing the video.',
    Math.max(1, info.check_after_secs) * SECOND,
  );
}
