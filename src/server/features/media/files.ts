import { pipeline, Transform, type Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { AppError, notFound } from '../../infra/errors.ts';
import type { Storage } from '../../integrations/storage/storage.ts';

const [UNSATISFIABLE, MALFORMED] = [-1, -2] as const;

type Alter = (bytes: Buffer, from: number) => Buffer;

interface Owned {
  workspaceId: string;
  id: string;
}

/** Everything made from one file is kept in one folder, and deleted with it. */
export const mediaFolder = ({ workspaceId, id }: Owned) => `${workspaceId}/${id}`;
export const originalKey = (item: Owned) => `${mediaFolder(item)}/original`;
export const thumbnailKey = (item: Owned) => `${mediaFolder(item)}/thumbnail.webp`;

export const CACHE_FOR_A_DAY = 'private, max-age=86400, immutable';

/** Undefined when there is no such file. */
export async function storedBytes(storage: Storage, key: string): Promise<number | undefined> {
  const file = await storage.open(key, { start: 0, end: 0 });
  file?.stream.destroy();
  return file?.bytes;
}

/** Streams a stored file, or the range of it that the request asks for. `alter` may change its bytes, but not their number. */
export async function sendFile(
  storage: Storage,
  reply: FastifyReply,
  key: string,
  mimeType: string,
  cacheControl = CACHE_FOR_A_DAY,
  alter?: Alter,
): Promise<FastifyReply> {
  const range = await requestedRange(storage, reply, key);
  const file = await storage.open(key, range);
  if (!file) throw notFound('That file');
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${file.bytes}`);
  return reply
    .type(mimeType)
    .header('accept-ranges', 'bytes')
    .header('content-length', range ? range.end - range.start + 1 : file.bytes)
    .header('cache-control', cacheControl)
    .send(alter ? altered(file.stream, range?.start ?? 0, alter) : file.stream);
}

function altered(stream: Readable, start: number, alter: Alter): Readable {
  let from = start;
  const altering = new Transform({
    transform(bytes: Buffer, _, done) {
      from += bytes.length;
      done(null, alter(bytes, from - bytes.length));
    },
  });
  // A failure reaches Fastify through the stream that it sends.
  return pipeline(stream, altering, () => undefined);
}

async function requestedRange(storage: Storage, reply: FastifyReply, key: string) {
  const header = reply.request.headers.range;
  const bytes = header ? await storedBytes(storage, key) : undefined;
  if (!header || bytes === undefined) return undefined;
  const ranges = parseRange(bytes, header);
  // A malformed header, or one with several ranges, is ignored as HTTP allows, and the whole file is sent.
  if (ranges === MALFORMED) return undefined;
  if (ranges !== UNSATISFIABLE) return ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  // The library refuses to give the last N bytes of a shorter file, which HTTP says is all of it.
  if (/^bytes=-0*[1-9]/.test(header)) return undefined;
  reply.header('content-range', `bytes */${bytes}`);
  throw new AppError(416, 'bad_range', `The range lies outside the file's ${bytes} bytes.`);
}
