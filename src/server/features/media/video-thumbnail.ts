import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { THUMBNAIL_SIDE } from '../../../domain/media/limits.ts';
import { badInput, codeOf } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { hasFfmpeg } from './ffmpeg.ts';
import { recognise, type VideoFormat } from './file-formats.ts';
import { thumbnailKey } from './files.ts';
import { inHeavyTurn } from './image-turns.ts';
import { ownFile, type Media } from './media.ts';
import { loadSharp } from './sharp.ts';
import { makeThumbnail } from './store-media.ts';
import { media } from './tables.ts';

const FFMPEG_TIMEOUT = 20_000;
const MAX_FRAME_PIXELS = 4e6;

interface Video extends Pick<VideoFormat, 'demuxer'> {
  path: string;
  width: number;
  height: number;
  durationMs: number;
}

/** A frame where ffmpeg can give one. Otherwise a placeholder, which the uploader's browser may replace. */
export async function videoThumbnail({ config, log }: Services, video: Video) {
  if (hasFfmpeg(config)) {
    try {
      const frame = await inHeavyTurn('video frames', () => grabFrame(config.FFMPEG_PATH, video));
      return { thumbnail: await makeThumbnail(frame) };
    } catch (error) {
      log.warn({ code: codeOf(error) }, 'ffmpeg gave no frame of a video, so it has a placeholder');
    }
  }
  return { thumbnail: await makeThumbnail(placeholder(video)), needsThumbnail: true };
}

/** Puts a frame that a browser captured in the place of a placeholder. A real thumbnail is never replaced. */
export async function acceptFrame({ db, storage }: Services, item: Media, frame: Buffer): Promise<void> {
  if (!item.needsThumbnail) return;
  await storage.put(thumbnailKey(item), await thumbnailOfFrame(frame));
  await db.update(media).set({ needsThumbnail: false }).where(ownFile(item.workspaceId, item.id));
}

async function thumbnailOfFrame(frame: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    await recognise(frame, 'frame');
    await sharp(frame, { limitInputPixels: MAX_FRAME_PIXELS }).metadata();
    return await makeThumbnail(frame);
  } catch {
    throw badInput('bad_frame', 'frame must be a JPEG, PNG or WebP of at most 4 megapixels, in base64.');
  }
}

async function grabFrame(ffmpeg: string, { path, demuxer, durationMs, ...size }: Video): Promise<Buffer> {
  // Many videos fade in from black, so the first frame says little.
  const seconds = Math.min(1, durationMs / 2000);
  const { width, height } = thumbnailSize(size);
  const { stdout } = await promisify(execFile)(
    ffmpeg,
    [
      ['-v', 'error', '-nostdin', '-threads', '1', '-protocol_whitelist', 'file'],
      ['-f', demuxer, '-ss', String(seconds), '-i', path],
      ['-frames:v', '1', '-vf', `scale=${width}:${height}`, '-f', 'image2pipe', '-c:v', 'png', '-'],
    ].flat(),
    { encoding: 'buffer', timeout: FFMPEG_TIMEOUT, killSignal: 'SIGKILL', maxBuffer: 8 * 1024 * 1024 },
  );
  return stdout;
}

function placeholder(video: Video): Buffer {
  const { width, height } = thumbnailSize(video);
  const scale = Math.min(width, height) / 270;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="dusk" x2="1" y2="1"><stop stop-color="#b93c0b"/><stop offset="1" stop-color="#241b15"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#dusk)"/>
    <g transform="translate(${width / 2} ${height / 2}) scale(${scale})" fill="#ffffff">
      <circle r="46" opacity="0.18"/><path d="M-13 -21 23 0 -13 21Z"/>
    </g>
  </svg>`);
}

function thumbnailSize({ width, height }: { width: number; height: number }) {
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  return { width: Math.max(2, Math.round(width * scale)), height: Math.max(2, Math.round(height * scale)) };
}
