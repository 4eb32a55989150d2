import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import { isDiskFull, requireDiskRoom } from '../../../infra/disk.ts';
import { AppError, rootMessage } from '../../../infra/errors.ts';
import type { BuiltInModel } from './catalogue.ts';

const SILENCE_MS = 60 * SECOND;
const DISK_CHECK_BYTES = 32 * 1024 * 1024;
const FRUITLESS_TRIES = 6;
const MOST_RENAMES = 3;

/** One version of a file on the hub. */
export const hubFile = z.object({
  commit: z.string().regex(/^\w+$/),
  sha256: z.string().regex(/^[\da-f]{64}$/),
  bytes: z.coerce.number().int().positive(),
});
export type HubFile = z.output<typeof hubFile>;

export const downloadFailed = (message: string) => new AppError(502, 'download_failed', message);

const brokeOff = (cause: string) => downloadFailed(`The download broke off (${cause}). What came is kept.`);

export const addressOf = (hub: string, { repository, file }: BuiltInModel, commit = 'main') =>
  `${hub}/${repository}/resolve/${commit}/${file}`;

/** The hub states a file's size and checksum in the headers of its redirect to the file. */
export async function describeFile(hub: string, model: BuiltInModel): Promise<HubFile> {
  const { host } = new URL(hub);
  let address = addressOf(hub, model);
  for (let renames = 0; ; renames += 1) {
    const signal = AbortSignal.timeout(SILENCE_MS / 3);
    const { status, headers } = await fetch(address, { method: 'HEAD', redirect: 'manual', signal }).catch(
      () => {
        throw downloadFailed(`${host} could not be reached. Check this server's connection, and try again.`);
      },
    );
    if (status >= 400) throw downloadFailed(`${host} did not give ${model.name} (status ${status}).`);
    const file = hubFile.safeParse({
      commit: headers.get('x-repo-commit') ?? 'main',
      sha256: headers.get('x-linked-etag')?.replaceAll('"', ''),
      bytes: headers.get('x-linked-size'),
    }).data;
    if (file) return file;
    const movedTo = headers.get('location');
    if (!movedTo?.startsWith('/') || renames === MOST_RENAMES)
      throw downloadFailed(`${host} gave no checksum for ${model.name}, so it was not downloaded.`);
    address = hub + movedTo;
  }
}

/** Adds to the part until it is whole. A broken connection is tried again, until several tries bring nothing. */
export async function fetchRest(address: string, path: string, bytes: number, signal: AbortSignal) {
  const part = await open(path, 'a');
  let held = (await part.stat()).size;

  async function fetchOnce(): Promise<void> {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(new Error('nothing came for a minute')), SILENCE_MS);
    const stop = () => silence.abort();
    signal.addEventListener('abort', stop);
    try {
      const { status, body } = await fetch(address, {
        signal: silence.signal,
        headers: { range: `bytes=${held}-`, 'accept-encoding': 'identity' },
      });
      if (status !== 200 && status !== 206) throw brokeOff(`status ${status}`);
      // A server that ignores the range starts over.
      if (status === 200) await part.truncate((held = 0));
      let checkedAt = held;
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        timer.refresh();
        await part.appendFile(chunk);
        held += chunk.length;
        if (held > bytes) return;
        if (held - checkedAt < DISK_CHECK_BYTES) continue;
        checkedAt = held;
        await requireDiskRoom(dirname(path));
      }
      if (held < bytes) throw new Error('the file ended early');
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      stop();
    }
  }

  try {
    for (let furthest = held, fruitless = 0; held < bytes; furthest = Math.max(furthest, held)) {
      await pause(fruitless * SECOND, undefined, { signal });
      await fetchOnce().catch((error: unknown) => {
        if (isDiskFull(error)) throw downloadFailed("The server's disk is full. Make room, then resume.");
        if (error instanceof AppError) throw error;
        fruitless = held > furthest ? 0 : fruitless + 1;
        if (fruitless === FRUITLESS_TRIES) throw brokeOff(rootMessage(error));
      });
    }
    await part.sync();
  } finally {
    await part.close();
  }
}

export async function checksumOf(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1024 * 1024 }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}
