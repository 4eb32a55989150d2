import { z } from 'zod';
import { HOUR } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { NetworkError, unlessRefused } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { putChunk } from '../put-chunk.ts';
import { callTikTok, type TikTokApp } from './api.ts';
import { commonInfo, confirmChoices, startPost } from './creator.ts';
import { tiktokError } from './errors.ts';
import { freshProgress, progressOf, type TikTokProgress } from './progress.ts';
import { fetchStatus } from './status.ts';

// Within TikTok's 5 to 64 MB, whether that means MB or MiB, even when the last chunk is nearly double.
const CHUNK_BYTES = 10_000_000;
const UPLOAD_LIFE = HOUR;

type Upload = NonNullable<TikTokProgress['upload']>;

/** TikTok rounds the count down: the last chunk takes the remainder. */
function planChunks(bytes: number) {
  const count = Math.max(1, Math.floor(bytes / CHUNK_BYTES));
  return { count, size: count === 1 ? bytes : CHUNK_BYTES, lastStart: (count - 1) * CHUNK_BYTES };
}

/**
 * Sends every chunk but the last, from wherever an earlier attempt stopped. The upload's address has its own
 * authorisation, so the account's token is never sent to it.
 */
export async function prepareVideo(
  app: TikTokApp,
  sending: Sending<'tiktok'>,
  video: OutgoingVideo,
): Promise<void> {
  let upload = (await resumeUpload(app, sending, video)) ?? (await startUpload(app, sending, video));
  while (upload.sent < planChunks(video.bytes).lastStart) {
    const end = upload.sent + CHUNK_BYTES;
    await requireAccepted(
      sending,
      upload,
      await putChunk('TikTok', { url: upload.url, video, start: upload.sent, end }),
    );
    upload = await saveUpload(sending, { ...upload, sent: end });
  }
}

/** The last byte is what makes TikTok post the video. */
export async function finishVideo(sending: Sending<'tiktok'>, video: OutgoingVideo): Promise<void> {
  const { upload } = progressOf(sending);
  if (!upload) throw new NetworkError('retry', 'The upload to TikTok has not begun.');
  if (upload.sent === upload.bytes) return;
  await saveUpload(sending, { ...upload, lastChunk: 'tried' });
  const answer = await putChunk('TikTok', { url: upload.url, video, start: upload.sent, end: upload.bytes });
  // An upload that an earlier try completed is out of step or closed now.
  const cameBefore = upload.lastChunk === 'tried' && [403, 404, 416].includes(answer.status);
  if (!cameBefore) await requireAccepted(sending, upload, answer);
  await saveUpload(sending, completed(upload));
}

async function resumeUpload(app: TikTokApp, sending: Sending<'tiktok'>, video: OutgoingVideo) {
  const { publishId, upload } = progressOf(sending);
  if (!publishId || !upload) return undefined;
  const hasExpired = sending.now().getTime() >= upload.expiresAt;
  // TikTok refuses the id of an upload that it has forgotten.
  const known = await fetchStatus(app, sending.account, publishId).catch(unlessRefused);
  if (known ? known.status === 'FAILED' : !upload.lastChunk) return undefined;

  // TikTok's count can lag behind the chunks that it has acknowledged.
  const received = Math.max(known?.uploaded_bytes ?? 0, upload.sent);
  if (known?.status !== 'PROCESSING_UPLOAD' || received >= upload.bytes)
    return saveUpload(sending, completed(upload));
  if (hasExpired || upload.bytes !== video.bytes) return undefined;
  const sent = Math.min(received - (received % CHUNK_BYTES), planChunks(upload.bytes).lastStart);
  return saveUpload(sending, { ...upload, sent });
}

async function startUpload(app: TikTokApp, sending: Sending<'tiktok'>, { bytes, durationMs }: OutgoingVideo) {
  const { account, text, options } = sending;
  const choices = await confirmChoices(app, sending, durationMs);
  const { count, size } = planChunks(bytes);
  const started = await startPost(sending, (privacy) => {
    const body = {
      post_info: {
        ...commonInfo(sending, choices.commentsDisabled),
        privacy_level: privacy,
        title: text,
        disable_duet: choices.duetDisabled || !options.allowDuet,
        disable_stitch: choices.stitchDisabled || !options.allowStitch,
        is_aigc: options.aiMedia ?? false,
      },
      source_info: { source: 'FILE_UPLOAD', video_size: bytes, chunk_size: size, total_chunk_count: count },
    };
    return callTikTok(
      app,
      { credentials: account.credentials, path: '/v2/post/publish/video/init/', body },
      z.object({
        publish_id: z.string(),
        upload_url: z.url({ protocol: app.sandbox ? /^https?$/ : /^https$/ }),
      }),
    );
  });
  const { publish_id: publishId, upload_url: url, forcedPrivate } = started;
  const upload = { url, bytes, sent: 0, expiresAt: sending.now().getTime() + UPLOAD_LIFE };
  await sending.saveProgress({ ...freshProgress(sending), publishId, forcedPrivate, upload });
  return upload;
}

const completed = (upload: Upload): Upload => ({ ...upload, sent: upload.bytes, lastChunk: 'taken' });

async function requireAccepted(sending: Sending<'tiktok'>, upload: Upload, answer: Answer): Promise<void> {
  if (answer.status === 201 || answer.status === 206) return;
  if (answer.status === 416) throw new NetworkError('unknown', 'The upload to TikTok fell out of step.');
  if (answer.status === 403 || answer.status === 404) {
    await saveUpload(sending, { ...upload, expiresAt: 0 });
    throw new NetworkError('retry', 'TikTok closed the upload before it was complete.');
  }
  throw tiktokError(answer);
}

async function saveUpload(sending: Sending<'tiktok'>, upload: Upload): Promise<Upload> {
  await sending.saveProgress({ ...progressOf(sending), upload });
  return upload;
}
