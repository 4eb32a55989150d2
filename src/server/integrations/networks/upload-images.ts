import { z } from 'zod';
import { HOUR } from '../../../domain/time.ts';
import type { OutgoingImage, Sending } from './client.ts';

// Each network drops an unused upload after a day.
const UPLOAD_LIFE = 20 * HOUR;

const stored = z.object({ uploads: z.array(z.string()).default([]), uploadedAt: z.number().default(0) });

export function uploadedIds(sending: Sending): string[] {
  return stored.parse(sending.progress()).uploads;
}

/** Uploads the images that an earlier attempt did not, storing each id as it comes. */
export async function uploadImages(
  sending: Sending,
  upload: (image: OutgoingImage) => Promise<string>,
): Promise<string[]> {
  if (sending.images.length === 0) return [];
  const now = sending.now().getTime();
  if (now - stored.parse(sending.progress()).uploadedAt > UPLOAD_LIFE)
    await sending.saveProgress({ uploadedAt: now });

  for (const image of sending.images.slice(uploadedIds(sending).length)) {
    const uploads = [...uploadedIds(sending), await upload(image)];
    await sending.saveProgress({ ...sending.progress(), uploads });
  }
  return uploadedIds(sending);
}
