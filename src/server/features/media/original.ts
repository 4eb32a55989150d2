import { buffer } from 'node:stream/consumers';
import type { FastifyReply } from 'fastify';
import { notFound } from '../../infra/errors.ts';
import type { Storage } from '../../integrations/storage/storage.ts';
import { CACHE_FOR_A_DAY, originalKey, sendFile } from './files.ts';
import type { Media } from './media.ts';
import type { VideoBytes } from './video-erasure.ts';
import { findErasures, withErasures } from './video-position.ts';

// Remembers videos that have no GPS position, because a player asks for many ranges and each search costs dozens of reads.
const withoutPosition = new Set<string>();
const MOST_REMEMBERED = 10_000;

/** Sends an uploaded file. A video that release 0.1.0 stored has its GPS position erased as it is sent. */
export async function sendOriginal(storage: Storage, reply: FastifyReply, item: Media) {
  const { id, kind, mimeType, bytes } = item;
  const key = originalKey(item);
  if (kind === 'video' && !withoutPosition.has(id)) {
    const read = rangeReader(storage, key, () => notFound('That file'));
    const erasures = await findErasures({ mimeType, bytes, read });
    if (erasures.length > 0)
      return sendFile(storage, reply, key, mimeType, CACHE_FOR_A_DAY, withErasures(erasures));
    if (withoutPosition.size >= MOST_REMEMBERED) withoutPosition.clear();
    withoutPosition.add(id);
  }
  return sendFile(storage, reply, key, mimeType);
}

export function rangeReader(storage: Storage, key: string, missing: () => Error): VideoBytes['read'] {
  return async (start, end) => {
    const file = await storage.open(key, { start, end: end - 1 });
    if (!file) throw missing();
    return buffer(file.stream);
  };
}
