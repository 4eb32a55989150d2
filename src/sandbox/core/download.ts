import { LARGEST_UPLOAD, webUrl } from './request.ts';
import { spool, type Bytes } from './spool.ts';
import { MINUTE, SECOND } from './time.ts';
import type { World } from './world.ts';

/** An oversized file is cut off at a size that every network refuses. */
export function download(world: World, address: string): Promise<Buffer | undefined> {
  return fetchInto(world, address, 15 * SECOND, readUpToLimit);
}

/** Streams a file to disk as an upload, and gives its size, which is past `most` if it was cut off. */
export function downloadToSpool(world: World, address: string, id: string, most: number) {
  return fetchInto(world, address, 10 * MINUTE, (body) => spool(world, id, body, 0, most));
}

/** Fetches a URL that a caller supplied. Gives nothing unless it is permitted and answers 200 itself. */
async function fetchInto<Result>(
  world: World,
  address: string,
  patience: number,
  read: (body: Bytes) => Promise<Result>,
): Promise<Result | undefined> {
  const url = webUrl(address);
  if (!url || !world.mayFetch(url)) return undefined;
  try {
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { 'user-agent': 'facebookexternalhit/1.1' },
      signal: AbortSignal.timeout(patience),
    });
    // `values` locks the body at once. Node empties an unlocked one when its response is collected.
    if (response.status === 200 && response.body) return await read(response.body.values());
    await response.body?.cancel();
    return undefined;
  } catch {
    return undefined;
  }
}

async function readUpToLimit(body: Bytes): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LARGEST_UPLOAD) break;
  }
  return Buffer.concat(chunks);
}
