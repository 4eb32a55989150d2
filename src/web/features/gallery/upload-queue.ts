import { useSyncExternalStore } from 'react';
import { ApiError, causeOf } from '../../api/client.ts';
import { createListeners } from '../../api/listeners.ts';
import { storedToken, watchToken } from '../../api/token.ts';
import { addToGallery } from '../../shared/media/add-to-gallery.ts';
import { toast } from '../../ui/toast.ts';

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
const listeners = createListeners();

export const useUploads = () => useSyncExternalStore(listeners.subscribe, () => queue);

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
  const isOnScreen = listeners.count() > 0;
  if (problems.length === 0) toast('good', 'Media uploaded!');
  else if (!isOnScreen) toast('bad', 'Upload failed.', `${problems[0]} You can retry in the Gallery.`);
}

async function send(upload: Upload, shrink: boolean, signal: AbortSignal): Promise<void> {
  change(upload, { share: 0, problem: undefined });
  await addToGallery(upload.file, { shrink, signal, onProgress: (share) => change(upload, { share }) });
  removeUpload(upload);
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
  listeners.notify();
}
