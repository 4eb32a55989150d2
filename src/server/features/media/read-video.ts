import type { Input, InputTrack } from 'mediabunny';
import { MAX_VIDEO_HOURS } from '../../../domain/media/limits.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { damaged, refuseTooManyPixels } from './refusals.ts';

const FRAMES_SAMPLED = 600;
const DURATION_TOLERANCE_SECONDS = 1;

/** A video's facts, as it is shown: width and height are those after rotation. No frame is decoded. */
export async function readVideo(path: string, name: string) {
  const input = await openVideo(path);
  try {
    const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
    if (!video && audio) throw badInput('no_picture', `"${name}" has sound but no picture.`);
    if (!video || (await isCutShort(input, video))) throw damaged(name);

    const size = { width: await video.getDisplayWidth(), height: await video.getDisplayHeight() };
    const durationMs = Math.round((await input.computeDuration()) * 1000);
    if (!(size.width > 0 && size.height > 0 && durationMs > 0)) throw damaged(name);
    refuseTooManyPixels(name, size);
    if (durationMs > MAX_VIDEO_HOURS * HOUR)
      throw new AppError(413, 'too_long', `"${name}" is longer than the limit of ${MAX_VIDEO_HOURS} hours.`);

    const { averagePacketRate } = await video.computePacketStats(FRAMES_SAMPLED);
    return {
      ...size,
      durationMs,
      videoCodec: await codecOf(video),
      audioCodec: audio && (await codecOf(audio)),
      frameRate: Number.isFinite(averagePacketRate) ? Math.round(averagePacketRate * 100) / 100 : null,
    };
  } catch (error) {
    throw error instanceof AppError ? error : damaged(name);
  } finally {
    input.dispose();
  }
}

export async function isHdr(path: string): Promise<boolean> {
  const input = await openVideo(path);
  try {
    const track = await input.getPrimaryVideoTrack();
    // The result has a DOM type, which the server's TypeScript settings lack.
    const colours = (await track?.getColorSpace()) as { transfer?: string } | undefined;
    return ['hlg', 'pq'].includes(colours?.transfer ?? '');
  } finally {
    input.dispose();
  }
}

async function openVideo(path: string): Promise<Input> {
  const { FilePathSource, Input, MP4, QTFF, WEBM } = await import('mediabunny');
  return new Input({ source: new FilePathSource(path), formats: [MP4, QTFF, WEBM] });
}

const codecOf = async (track: InputTrack) => (await track.getCodec()) ?? 'unknown';

/** A file that lost its end keeps its header, which then promises frames that are not there. */
async function isCutShort(input: Input, video: InputTrack): Promise<boolean> {
  const { EncodedPacketSink } = await import('mediabunny');
  const last = await new EncodedPacketSink(video).getPacket(Infinity);
  if (!last || last.data.length < last.byteLength) return true;
  const promised = (await input.getDurationFromMetadata()) ?? 0;
  return (await input.computeDuration()) < promised - DURATION_TOLERANCE_SECONDS;
}
