import type { VideoBytes } from './video-erasure.ts';

export interface Box {
  name: string;
  start: number;
  /** Where its header ends. */
  body: number;
  end: number;
}

// Enough for hours of one-second fragments.
const MOST_BOXES = 50_000;

/** The boxes in a part of an MP4 or MOV file. Each opens with its size and its name. */
export async function* boxesIn(
  { bytes, read }: VideoBytes,
  within = { body: 0, end: bytes },
): AsyncGenerator<Box> {
  for (let start = within.body, count = 0; start + 8 <= within.end && count < MOST_BOXES; count += 1) {
    const header = await read(start, Math.min(start + 16, within.end));
    const stated = header.readUInt32BE(0);
    const isLong = stated === 1 && header.length === 16;
    // A size of 0 means "to the end".
    const size = isLong ? Number(header.readBigUInt64BE(8)) : stated || within.end - start;
    const body = start + (isLong ? 16 : 8);
    if (start + size < body) return;
    yield { name: header.toString('latin1', 4, 8), start, body, end: Math.min(start + size, within.end) };
    start += size;
  }
}

/** The box that is reached through these names, outermost first. */
export async function findBox(
  video: VideoBytes,
  parent: Box,
  ...[name, ...inner]: string[]
): Promise<Box | undefined> {
  for await (const box of boxesIn(video, parent))
    if (box.name === name) return inner.length > 0 ? findBox(video, box, ...inner) : box;
  return undefined;
}
