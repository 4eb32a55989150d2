import { useSyncExternalStore } from 'react';
import { FILE_LIMITS, tooLargeMessage } from '../../../domain/media-limits.ts';
import { ApiError, causeOf } from '../../api/client.ts';
import { storedToken, watchToken } from '../../api/token.ts';
import { uploadFile } from '../../api/upload.ts';
import { toast } from '../../ui/toast.ts';
import { sendFrame } from './send-frame.ts';
import { shrinkPhoto } from './shrink-photo.ts';
import { refreshGallery } from './use-gallery.ts';

export interface Upload {
  file: File;
  previewUrl: string;
  share?: number | undefined;
  problem?: string | undefined;
}

// Kept outside React, so that a long upload carries on, and can be found again, while other pages are used.
let queue = { uploads: [] as Upload[], isBusy: false };
let running: AbortController | undefined;
let owner: string | null = null;
const listeners = new Set<() => void>();

export const useUploads = () => useSyncExternalStore(subscribe, () => queue);

export function addUploads(files: File[]): void {
  owner = storedToken();
  watchToken(dropOnLogout);
  const added = files.map((file) => ({ file, previewUrl: URL.createObjectURL(file) }));
  publish({ uploads: [...queue.uploads, ...added] });
}

export function removeUpload({ previewUrl }: Upload): void {
  URL.revokeObjectURL(previewUrl);
  publish({ uploads: queue.uploads.filter((one) => one.previewUrl !== previewUrl) });
}

export const cancelUploads = () => running?.abort();

/** Each file goes in its own request, so one bad file costs no other. */
export async function startUploads(batch: Upload[], { shrink }: { shrink: boolean }): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  addEventListener('beforeunload', askBeforeLeaving);
  publish({ isBusy: true });
  const problems: string[] = [];
  for (const upload of batch) {
    if (signal.aborted) break;
    try {
      await send(upload, shrink, signal);
    } catch (error) {
      const problem = signal.aborted
        ? undefined
        : (causeOf(error) ?? `"${upload.file.name}" could not be read.`);
      change(upload, { share: undefined, problem });
      if (problem) problems.push(problem);
      // Once the plan refuses one file, sending the rest would only cost data.
      if (error instanceof ApiError && error.status === 402) break;
    }
  }
  removeEventListener('beforeunload', askBeforeLeaving);
  publish({ isBusy: false });

  if (signal.aborted) return;
  const isOnScreen = listeners.size > 0;
  if (problems.length === 0) toast('good', 'Media uploaded!');
  else if (!isOnScreen) toast('bad', 'Upload failed.', `${problems[0]} You can retry in the Gallery.`);
}

async function send(upload: Upload, shrink: boolean, signal: AbortSignal): Promise<void> {
  change(upload, { share: 0, problem: undefined });
  const file = shrink ? await shrinkPhoto(upload.file) : upload.file;
  refuseTooLarge(file);
  signal.throwIfAborted();
  const { media } = await uploadFile(file, (share) => change(upload, { share }), signal);
  for (const { id, needsThumbnail } of media) if (needsThumbnail) await sendFrame(id, upload.previewUrl);
  removeUpload(upload);
  void refreshGallery();
}

/** Spares the data that the server would only refuse. */
function refuseTooLarge({ name, size, type }: File): void {
  const kind = type.startsWith('image/') || /\.hei[cf]$/i.test(name) ? 'image' : 'video';
  if (size > FILE_LIMITS[kind].bytes) throw new ApiError(413, 'too_large', tooLargeMessage(name, kind));
}

/** Otherwise the rest of a batch would go to whoever logs in next. */
function dropOnLogout(): void {
  if (storedToken() === owner) return;
  cancelUploads();
  for (const upload of queue.uploads) removeUpload(upload);
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

function change({ previewUrl }: Upload, to: Partial<Upload>): void {
  publish({ uploads: queue.uploads.map((one) => (one.previewUrl === previewUrl ? { ...one, ...to } : one)) });
}

function publish(changes: Partial<typeof queue>): void {
  queue = { ...queue, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
