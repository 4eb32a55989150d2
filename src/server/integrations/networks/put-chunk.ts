import { callNetwork, chunkTimeout, type Answer } from './call-network.ts';
import type { OutgoingVideo } from './publisher.ts';

interface Chunk {
  url: string;
  video: OutgoingVideo;
  start: number;
  /** The first byte that is left out. */
  end: number;
  headers?: Record<string, string>;
}

/** Sends one range of a video, holding no more than that in memory. */
export async function putChunk(name: string, { url, video, start, end, headers }: Chunk): Promise<Answer> {
  const body = await video.read(start, end);
  return callNetwork(name, url, {
    method: 'PUT',
    headers: {
      ...headers,
      'content-type': video.mimeType,
      'content-range': `bytes ${start}-${end - 1}/${video.bytes}`,
    },
    body,
    signal: chunkTimeout(),
  });
}
