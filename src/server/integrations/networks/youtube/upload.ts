import { z } from 'zod';
import { callNetwork, readAnswer, type Answer } from '../call-network.ts';
import { NetworkError, unlessRefused } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { putChunk } from '../put-chunk.ts';
import { bearer, JSON_TYPE, type GoogleApp } from './api.ts';
import { youtubeError } from './errors.ts';

// A multiple of 256 KiB, as every chunk but the last must be.
const CHUNK_BYTES = 8 * 1024 * 1024;
const START =
  '/upload/youtube/v3/videos?uploadType=resumable&part=snippet,status,paidProductPlacementDetails';

const stored = z.object({
  /** The upload's address, without a host. */
  path: z.string(),
  bytes: z.number(),
  sent: z.number(),
  /** Known once YouTube has every byte. */
  videoId: z.string().optional(),
});
type Upload = z.infer<typeof stored>;

/** Sends every chunk but the last, from wherever an earlier attempt stopped. */
export async function prepareUpload(
  app: GoogleApp,
  sending: Sending<'youtube'>,
  video: OutgoingVideo,
): Promise<void> {
  const earlier = await askUpload(app, sending).catch(unlessRefused);
  const resumes = earlier && (earlier.videoId !== undefined || earlier.bytes === video.bytes);
  let upload = resumes ? earlier : await startUpload(app, sending, video);
  while (!upload.videoId && upload.bytes - upload.sent > CHUNK_BYTES) {
    upload = await sendChunk(app, sending, video, upload);
  }
}

/** The last byte is what makes the video exist. */
export async function finishUpload(
  app: GoogleApp,
  sending: Sending<'youtube'>,
  video: OutgoingVideo,
): Promise<void> {
  const upload = stored.parse(sending.progress());
  const { videoId } = upload.videoId ? upload : await sendChunk(app, sending, video, upload);
  if (!videoId) throw new NetworkError('unknown', 'YouTube took only part of the video.');
}

/**
 * How far the upload has come by YouTube's count, which we trust over ours. Undefined if there is none, or it has
 * expired.
 */
export async function askUpload(app: GoogleApp, sending: Sending<'youtube'>): Promise<Upload | undefined> {
  const upload = stored.safeParse(sending.progress()).data;
  if (!upload || upload.videoId) return upload;
  const answer = await callNetwork('YouTube', addressOf(app, upload), {
    method: 'PUT',
    headers: { ...bearer(sending.account.credentials), 'content-range': `bytes */${upload.bytes}` },
  });
  return hasExpired(answer) ? undefined : record(sending, upload, answer);
}

async function startUpload(
  app: GoogleApp,
  sending: Sending<'youtube'>,
  video: OutgoingVideo,
): Promise<Upload> {
  const { account, text, options } = sending;
  const answer = await callNetwork('YouTube', `${app.api()}${START}`, {
    method: 'POST',
    headers: {
      ...bearer(account.credentials),
      ...JSON_TYPE,
      'x-upload-content-length': String(video.bytes),
      'x-upload-content-type': video.mimeType,
    },
    body: JSON.stringify({
      snippet: { title: options.title?.trim(), description: text },
      status: {
        // Left out, it would mean public.
        privacyStatus: options.privacy ?? 'private',
        selfDeclaredMadeForKids: options.madeForKids,
        containsSyntheticMedia: options.aiMedia ?? false,
      },
      paidProductPlacementDetails: { hasPaidProductPlacement: options.brandedContent ?? false },
    }),
  });
  const location = answer.headers.get('location');
  if (answer.status >= 300 || !location) throw youtubeError(answer, sending.now());
  const { pathname, search } = new URL(location, app.api());
  const upload = { path: `${pathname}${search}`, bytes: video.bytes, sent: 0 };
  await sending.saveProgress(upload);
  return upload;
}

async function sendChunk(app: GoogleApp, sending: Sending<'youtube'>, video: OutgoingVideo, upload: Upload) {
  const answer = await putChunk('YouTube', {
    url: addressOf(app, upload),
    headers: bearer(sending.account.credentials),
    video,
    start: upload.sent,
    end: Math.min(upload.sent + CHUNK_BYTES, upload.bytes),
  });
  if (hasExpired(answer))
    throw new NetworkError('retry', 'YouTube closed the upload before it was complete.');
  const next = await record(sending, upload, answer);
  if (!next.videoId && next.sent <= upload.sent)
    throw new NetworkError('retry', 'The upload to YouTube stalled.');
  return next;
}

async function record(sending: Sending<'youtube'>, upload: Upload, answer: Answer): Promise<Upload> {
  if (answer.status >= 300 && answer.status !== 308) throw youtubeError(answer, sending.now());
  const lastByte = answer.headers.get('range')?.match(/-(\d+)$/)?.[1] ?? -1;
  const next =
    answer.status === 308
      ? { ...upload, sent: Number(lastByte) + 1 }
      : { ...upload, videoId: readAnswer('YouTube', z.object({ id: z.string() }), answer).id };
  await sending.saveProgress(next);
  return next;
}

// These calls carry the token, so they go to our configured host, whichever one the answer named.
function addressOf(app: GoogleApp, { path }: Upload): string {
  return `${new URL(app.api()).origin}${path}`;
}

function hasExpired({ status }: Answer): boolean {
  return status === 404 || status === 410;
}
