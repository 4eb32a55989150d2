import { z } from 'zod';
import { HOUR } from '../../../domain/time/durations.ts';
import type { Progress, Sending } from './publisher.ts';

// Each network drops an unused upload after a day.
const UPLOAD_LIFE = 20 * HOUR;

const stored = z.object({ uploads: z.array(z.string()).default([]), uploadedAt: z.number().default(0) });

export function uploadedIds(sending: Sending): string[] {
  return stored.parse(sending.progress()).uploads;
}

/** Forgets uploads that the network may have dropped. Call it before resuming any. */
export async function forgetStaleUploads(sending: Sending): Promise<void> {
  const now = sending.now().getTime();
  if (now - stored.parse(sending.progress()).uploadedAt > UPLOAD_LIFE)
    await sending.saveProgress({ uploadedAt: now });
}

export function addProgress(sending: Sending, progress: Progress): Promise<void> {
  return sending.saveProgress({ ...sending.progress(), ...progress });
}

/** Uploads the files that an earlier attempt did not, storing each id as it comes. */
export async function uploadEach<File>(
  sending: Sending,
  files: File[],
  upload: (file: File) => Promise<string>,
): Promise<string[]> {
  if (files.length === 0) return [];
  await forgetStaleUploads(sending);
  for (const file of files.slice(uploadedIds(sending).length)) {
    await addProgress(sending, { uploads: [...uploadedIds(sending), await upload(file)] });
  }
  return uploadedIds(sending);
}
