import { once } from 'node:events';
import PQueue from 'p-queue';
import { MINUTE } from '../../../domain/time.ts';
import { spawnThread } from '../../infra/spawn-thread.ts';
import { damaged, refuseTooManyPixels } from './refusals.ts';

/** RGBA, upright. `data` is absent when the picture has too many pixels to decode. */
export interface HeicPixels {
  width: number;
  height: number;
  data?: Uint8ClampedArray;
}

// A decoder holds several copies of the pixels, so photos take turns.
const turns = new PQueue({ concurrency: 1 });

/** sharp cannot decode HEIC. The decoder that can would block the event loop for seconds, so it gets a thread. */
export function decodeHeic(path: string, name: string): Promise<Required<HeicPixels>> {
  return turns.add(async () => {
    const thread = spawnThread(new URL('./heic-thread.ts', import.meta.url), path);
    try {
      const [pixels] = (await once(thread, 'message', { signal: AbortSignal.timeout(2 * MINUTE) })) as [
        HeicPixels | null,
      ];
      if (pixels) refuseTooManyPixels(name, pixels);
      if (!pixels?.data) throw damaged(name);
      return { ...pixels, data: pixels.data };
    } finally {
      await thread.terminate();
    }
  });
}
