import { LARGEST_UPLOAD, webUrl } from './request.ts';
import { SECOND } from './time.ts';
import type { World } from './world.ts';

/**
 * Fetches a URL that a caller supplied. Gives nothing unless it is permitted and answers 200 itself.
 * An oversized file is cut off at a size that every network refuses.
 */
export async function download(world: World, address: string): Promise<Buffer | undefined> {
  const url = webUrl(address);
  if (!url || !world.mayFetch(url)) return undefined;
  try {
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { 'user-agent': 'facebookexternalhit/1.1' },
      signal: AbortSignal.timeout(15 * SECOND),
    });
    if (response.status === 200 && response.body) return await readUpToLimit(response.body);
    await response.body?.cancel();
    return undefined;
  } catch {
    return undefined;
  }
}

async function readUpToLimit(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LARGEST_UPLOAD) break;
  }
  return Buffer.concat(chunks);
}
