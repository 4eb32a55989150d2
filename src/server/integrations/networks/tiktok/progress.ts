import { z } from 'zod';
import type { Sending } from '../publisher.ts';

const stored = z.object({
  publishId: z.string().optional(),
  /** In the addresses of this attempt's photos. */
  ticket: z.string().optional(),
  forcedPrivate: z.boolean().optional(),
  commentsDisabled: z.boolean().optional(),
  /** How often TikTok lost the post and it was begun again. */
  restarts: z.number().default(0),
  upload: z
    .object({
      url: z.string(),
      bytes: z.number(),
      sent: z.number(),
      expiresAt: z.number(),
      /** `tried`: its answer never came. `taken`: TikTok has the whole video, whatever its count of bytes says. */
      lastChunk: z.enum(['tried', 'taken']).optional(),
    })
    .optional(),
});

export type TikTokProgress = z.infer<typeof stored>;

export function progressOf(sending: Sending): TikTokProgress {
  return stored.parse(sending.progress());
}

/** Clears the upload's progress, but keeps the count of restarts. */
export function freshProgress(sending: Sending): TikTokProgress {
  const { publishId, restarts } = progressOf(sending);
  return { restarts: restarts + (publishId ? 1 : 0) };
}
