import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Metadata } from 'sharp';
import { MINUTE } from '../../../domain/time/durations.ts';
import { AppError } from '../../infra/errors.ts';
import { nodeArguments } from '../../infra/node-arguments.ts';
import { cleanImage, cleanPath, openImage, thumbnailPath } from './clean-image.ts';
import type { Outcome } from './clean-process.ts';
import type { ImageFormat } from './file-formats.ts';
import { costOf } from './image-cost.ts';
import { inHeavyTurn, inLightTurn } from './image-turns.ts';
import type { ReceivedFile } from './receive-files.ts';
import { refusalOf, refuseTooManyPixels, tooCostly, tooSlow } from './refusals.ts';

const LIGHT_BYTES = 40e6;
const LIGHT_PIXELS = 10e6;
const MOST_BYTES = 200e6;

/** Makes the copy that is kept, and describes it. What that will take is known from the header, before any decoding. */
export async function readImage(workspaceId: string, received: ReceivedFile<ImageFormat>) {
  const { path, name } = received;
  const refuse = (error: unknown) => Promise.reject(refusalOf(name, error));
  const format = await inLightTurn(workspaceId, () => formatToKeep(received)).catch(refuse);
  const file = { ...received, format };
  const { found, cost } = await inLightTurn(workspaceId, () => readHeader(file)).catch(refuse);
  refuseTooManyPixels(name, found);
  // What a HEIC takes depends on its tiles, which only its decoder sees.
  if (!format.isHeic && cost.bytes > MOST_BYTES) throw tooCostly(name, cost.kind);

  const isLight = !format.isHeic && cost.bytes <= LIGHT_BYTES && found.width * found.height <= LIGHT_PIXELS;
  const cleaned = isLight
    ? await inLightTurn(workspaceId, () => cleanImage(file)).catch(refuse)
    : await inHeavyTurn(workspaceId, () => cleanApart(file));
  return {
    ...cleaned,
    content: cleanPath(path),
    thumbnail: await readFile(thumbnailPath(path)),
    mimeType: `image/${format.keptAs}`,
    durationMs: format.keptAs === 'gif' ? animationLength(found) : null,
  };
}

/** An animated WebP, such as a WhatsApp sticker, becomes a GIF, since that is what can go on moving. */
async function formatToKeep({ path, format }: ReceivedFile<ImageFormat>): Promise<ImageFormat> {
  if (format.keptAs !== 'webp') return format;
  const found = await (await openImage(path, format)).metadata();
  return found.format === 'webp' && (found.pages ?? 1) > 1 ? { ...format, keptAs: 'gif' } : format;
}

async function readHeader({ path, format }: ReceivedFile<ImageFormat>) {
  const found = await (await openImage(path, format)).metadata();
  // sharp does not say whether a WebP is lossless. The name of its chunk does.
  const isLossless = found.format === 'webp' && (await readFile(path)).includes('VP8L');
  return { found, cost: costOf(found, format, isLossless) };
}

async function cleanApart(file: ReceivedFile<ImageFormat>) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...nodeArguments(new URL('clean-process.ts', import.meta.url)), JSON.stringify(file)],
    // It needs none of our secrets. The setting has glibc give each freed picture back at once.
    { env: { MALLOC_MMAP_THRESHOLD_: '131072' }, timeout: 2 * MINUTE, killSignal: 'SIGKILL' },
  ).catch((error: { killed?: boolean }) =>
    Promise.reject(error.killed ? tooSlow(file.name) : (error as Error)),
  );
  const outcome = JSON.parse(stdout.slice(stdout.lastIndexOf('\n{'))) as Outcome;
  if ('cleaned' in outcome) return outcome.cleaned;
  const { status, code, message } = outcome.refusal;
  throw new AppError(status, code, message);
}

function animationLength({ pages = 1, delay = [] }: Metadata): number | null {
  if (pages === 1) return null;
  // Browsers show a frame of 10 ms or less for 100 ms.
  const total = delay.reduce((sum, ms) => sum + (ms > 10 ? ms : 100), 0);
  return Math.min(total, 2 ** 31 - 1);
}
