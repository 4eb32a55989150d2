import { z } from 'zod';
import { withId } from '../meta/graph.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { Fields, ThreadsApi } from './api.ts';

// Every post and reply begins as a container, which nobody sees. Threads does not say what publishing one
// twice does, so its state is read before every call.

const container = z.object({ status: z.string(), error_message: z.string().optional() });

/** It was never published, and never will be. */
export const isSpoilt = (status: string | undefined) => status === 'ERROR' || status === 'EXPIRED';

export const isWaiting = (status: string | undefined) => status === 'FINISHED' || status === 'IN_PROGRESS';

export async function createContainer(api: ThreadsApi, fields: Fields): Promise<string> {
  return (await api.call('POST', 'me/threads', fields, withId)).id;
}

export function readContainer(api: ThreadsApi, id: string) {
  return api.call('GET', id, { fields: 'status,error_message' }, container);
}

/** The irreversible call. Gives the post's id, which is not the container's. */
export async function publishContainer(api: ThreadsApi, id: string): Promise<string> {
  try {
    return (await api.call('POST', 'me/threads_publish', { creation_id: id }, withId)).id;
  } catch (error) {
    if (!hasRemedy(error, 'pending', 'retry', 'rejected')) throw error;
    // Meta can answer with an error and publish anyway, so the container's state decides.
    const state = await readContainer(api, id).catch(() => undefined);
    if (state && state.status !== 'PUBLISHED') throw error;
    throw new NetworkError('unknown', `${error.message} That can hide a success.`);
  }
}
