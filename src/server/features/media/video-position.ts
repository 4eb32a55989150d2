import { open } from 'node:fs/promises';
import { mp4Erasures } from './mp4-position.ts';
import type { Erasure, VideoBytes } from './video-erasure.ts';
import { webmErasures } from './webm-position.ts';

const ZEROS = Buffer.alloc(64 * 1024);
const READ_AHEAD = 32 * 1024;

/** Overwrites where a video was filmed. The file keeps its length and its frames, so ffmpeg is not needed. */
export async function erasePosition(path: string, mimeType: string): Promise<void> {
  const file = await open(path, 'r+');
  async function read(start: number, end: number) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(end - start), { position: start });
    return buffer.subarray(0, bytesRead);
  }
  try {
    const { size: bytes } = await file.stat();
    for (const { start, end, header } of await findErasures({ mimeType, bytes, read })) {
      for (let at = start; at < end; at += ZEROS.length)
        await file.write(ZEROS, 0, Math.min(ZEROS.length, end - at), at);
      if (header) await file.write(header, 0, header.length, start);
    }
  } finally {
    await file.close();
  }
}

/** Reads a stored video as if its position were erased. Release 0.1.0 stored videos with theirs. */
export async function readWithoutPosition(video: VideoBytes): Promise<VideoBytes['read']> {
  const erase = withErasures(await findErasures(video));
  return async (from, to) => erase(await video.read(from, to), from);
}

/** Applies erasures to the bytes of a file that begin at `from`. */
export function withErasures(erasures: Erasure[]) {
  return (bytes: Buffer, from: number): Buffer => {
    const to = from + bytes.length;
    for (const { start, end, header } of erasures.filter((one) => one.start < to && one.end > from)) {
      bytes.fill(0, Math.max(start - from, 0), Math.min(end - from, bytes.length));
      if (header && from < start + header.length)
        header.copy(bytes, Math.max(start - from, 0), Math.max(from - start, 0));
    }
    return bytes;
  };
}

export const findErasures = (video: VideoBytes): Promise<Erasure[]> =>
  video.mimeType === 'video/webm' ? webmErasures(readingAhead(video)) : mp4Erasures(readingAhead(video));

/** A header is read a few bytes at a time, and each read would open the file or call S3. */
function readingAhead(video: VideoBytes): VideoBytes {
  let held: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };
  async function read(start: number, end: number): Promise<Buffer> {
    if (end - start >= READ_AHEAD) return video.read(start, end);
    if (start < held.start || end > held.start + held.bytes.length)
      held = {
        start,
        bytes: await video.read(start, Math.max(end, Math.min(video.bytes, start + READ_AHEAD))),
      };
    return Buffer.from(held.bytes.subarray(start - held.start, end - held.start));
  }
  return { ...video, read };
}
