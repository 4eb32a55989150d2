import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import { MAX_MEGAPIXELS } from '../../../domain/media-limits.ts';
import type { HeicPixels } from './decode-heic.ts';

// The decoder prints its complaints, which would break the log's one JSON object a line.
globalThis.console.log = () => {};

const pixels = await decodeFirst(await readFile(workerData as string)).catch(() => null);
parentPort?.postMessage(pixels, pixels?.data ? [pixels.data.buffer as ArrayBuffer] : []);

async function decodeFirst(buffer: Buffer): Promise<HeicPixels | null> {
  const [image] = await decode.all({ buffer });
  if (!image) return null;
  const { width, height } = image as typeof image & HeicPixels;
  return width * height > MAX_MEGAPIXELS * 1e6 ? { width, height } : image.decode();
}
