import { constants, createReadStream, rmSync } from 'node:fs';
import { mkdir, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { World } from './world.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Leaves every body in a scope unread, for the handler to stream from `request.raw`. */
export function acceptStreams(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));
}

/** Where an unfinished upload lies. The sandbox chooses every `id`. */
export function spoolPath(world: World, id: string): string {
  return join(world.dataDir, 'uploads', id);
}

/**
 * Replaces an upload from `offset` on, and gives how many bytes came. It stops after the piece
 * that passes `most`, so the caller can tell an excess.
 */
export async function spool(world: World, id: string, bytes: Bytes, offset: number, most: number) {
  const path = spoolPath(world, id);
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND);
  let size = 0;
  try {
    await file.truncate(offset);
    for await (const piece of bytes) {
      size += piece.length;
      if (size > most) break;
      await file.appendFile(piece);
    }
  } finally {
    await file.close();
  }
  return size;
}

export async function* readSpools(world: World, ids: string[]): AsyncIterable<Uint8Array> {
  for (const id of ids) yield* createReadStream(spoolPath(world, id), { highWaterMark: 1024 * 1024 });
}

export function discardSpool(world: World, id: string): void {
  rmSync(spoolPath(world, id), { force: true });
}

/** Runs one task at a time for an upload, since a client may resend a chunk that is still arriving. */
export async function inTurn<Result>(world: World, id: string, task: () => Promise<Result>): Promise<Result> {
  const turn = (world.turns.get(id) ?? Promise.resolve()).then(task, task);
  world.turns.set(id, turn);
  try {
    return await turn;
  } finally {
    if (world.turns.get(id) === turn) world.turns.delete(id);
  }
}

/** Reads `Content-Range: bytes first-last/total`, if the body's length agrees with it. */
export function rangeOf({ headers }: FastifyRequest) {
  const match = /^bytes (\d+)-(\d+)\/(\d+)$/.exec(headers['content-range'] ?? '');
  const [first, end, total] = [Number(match?.[1]), Number(match?.[2]) + 1, Number(match?.[3])];
  const length = end - first;
  const isSound = length > 0 && end <= total && length === Number(headers['content-length']);
  return isSound ? { first, end, total, length } : undefined;
}
