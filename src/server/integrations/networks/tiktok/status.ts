import { z } from 'zod';
import type { Account } from '../account.ts';
import { callTikTok, type TikTokApp } from './api.ts';

const status = z.object({
  status: z.string(),
  fail_reason: z.string().nullish(),
  uploaded_bytes: z.number().nullish(),
  // The misspelling is TikTok's.
  publicaly_available_post_id: z.array(z.string()).nullish(),
});

export type Status = z.infer<typeof status>;

export function fetchStatus(app: TikTokApp, { credentials }: Account, publishId: string): Promise<Status> {
  const request = { credentials, path: '/v2/post/publish/status/fetch/', body: { publish_id: publishId } };
  return callTikTok(app, request, status);
}
