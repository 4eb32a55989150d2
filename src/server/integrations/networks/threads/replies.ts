import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../../../domain/time/durations.ts';
import { hasRemedy, NetworkError, withoutEffect } from '../outcome.ts';
import type { ThreadsApi } from './api.ts';
import { createContainer, isSpoilt, publishContainer, readContainer } from './containers.ts';
import { containerError, isNotThere } from './errors.ts';

// A first comment has no later attempt, and a person is waiting for a reply, so these wait on the spot.
const PAUSES = [SECOND / 2, 1.5 * SECOND, 3 * SECOND, 5 * SECOND];

export const createReply = (api: ThreadsApi, parentId: string, text: string) =>
  createContainer(api, { media_type: 'TEXT', text, reply_to_id: parentId });

/** Publishes a reply's container as soon as it is ready. Gives null if it turns out to be live already. */
export function publishReply(api: ThreadsApi, id: string): Promise<string | null> {
  return patiently(async () => {
    const { status, error_message: said } = await readContainer(api, id).catch(withoutEffect);
    if (status === 'PUBLISHED') return null;
    if (isSpoilt(status)) throw containerError(said);
    if (status !== 'FINISHED') throw new NetworkError('pending', 'Threads is processing the reply.');
    return publishContainer(api, id);
  });
}

/** Makes a call again for as long as Threads says that it is not ready, which proves that it had no effect. */
export async function patiently<Result>(call: () => Promise<Result>, pauses = PAUSES): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    if (!hasRemedy(error, 'pending') && !isNotThere(error)) throw error;
    const [pause, ...later] = pauses;
    if (pause === undefined) throw new NetworkError('retry', 'Threads was not ready for the reply.');
    await delay(pause);
    return patiently(call, later);
  }
}
