import { z } from 'zod';
import { SECOND } from '../../../../domain/time.ts';
import { parseJson, type Answer } from '../call-network.ts';
import type { Account } from '../client.ts';
import { NetworkError } from '../outcome.ts';
import { readData, requestInit, type TikTokApp } from './api.ts';

const TIMEOUT = 30 * SECOND;
// The misspelling is TikTok's.
const POST_IDS = /("publicaly_available_post_id"\s*:\s*\[)([\d\s,]*)\]/;

const status = z.object({
  status: z.string(),
  fail_reason: z.string().nullish(),
  uploaded_bytes: z.number().nullish(),
  publicaly_available_post_id: z.array(z.string()).nullish(),
});

export type Status = z.infer<typeof status>;

export async function fetchStatus(
  app: TikTokApp,
  { credentials }: Account,
  publishId: string,
): Promise<Status> {
  const init = requestInit({ credentials, body: { publish_id: publishId } });
  return readData(await readKeepingIds(`${app.api()}/v2/post/publish/status/fetch/`, init), status);
}

/** Post ids come as JSON numbers of 19 digits, which parsing would round, so they are quoted first. */
async function readKeepingIds(url: string, init: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT) });
    const text = (await response.text()).replace(
      POST_IDS,
      (_, opening: string, ids: string) => `${opening}${ids.replace(/\d+/g, '"$&"')}]`,
    );
    return { status: response.status, headers: response.headers, body: parseJson(text) };
  } catch {
    throw new NetworkError('retry', 'TikTok did not answer.');
  }
}
