import { useCallback, useEffect, useRef, useState } from 'react';
import { FILE_LIMITS, tooLargeMessage } from '../../../domain/media-limits.ts';
import { ApiError, causeOf } from '../../api/client.ts';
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

/** Files that wait to be uploaded. Each goes in its own request, so one bad file costs no other. */
export function useUploads({ shrink }: { shrink: boolean }) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);
  useLeaveWarning(isBusy);

  const add = useCallback((files: File[]) => {
    const added = files.map((file) => ({ file, previewUrl: URL.createObjectURL(file) }));
    setUploads((all) => [...all, ...added]);
  }, []);

  const change = ({ previewUrl }: Upload, to: Partial<Upload>) =>
    setUploads((all) => all.map((one) => (one.previewUrl === previewUrl ? { ...one, ...to } : one)));

  function remove({ previewUrl }: Upload) {
    URL.revokeObjectURL(previewUrl);
    setUploads((all) => all.filter((one) => one.previewUrl !== previewUrl));
  }

  async function send(upload: Upload, signal: AbortSignal) {
    change(upload, { share: 0, problem: undefined });
    const file = shrink ? await shrinkPhoto(upload.file) : upload.file;
    refuseTooLarge(file);
    signal.throwIfAborted();
    const { media } = await uploadFile(file, (share) => change(upload, { share }), signal);
    for (const { id, needsThumbnail } of media) if (needsThumbnail) await sendFrame(id, upload.previewUrl);
    remove(upload);
    void refreshGallery();
  }

  async function start(batch: Upload[]) {
    running.current = new AbortController();
    const { signal } = running.current;
    setBusy(true);
    const problems: string[] = [];
    for (const upload of batch) {
      if (signal.aborted) break;
      await send(upload, signal).catch((error: unknown) => {
        const problem = causeOf(error) ?? (signal.aborted ? 'Cancelled.' : 'The file could not be read.');
        change(upload, { share: undefined, problem });
        problems.push(problem);
      });
    }
    setBusy(false);
    if (signal.aborted) return;
    if (problems.length > 0) toast('bad', 'Upload failed.', problems[0]);
    else toast('good', 'Media uploaded!');
  }

  return { uploads, isBusy, add, remove, start, cancel: () => running.current?.abort() };
}

/** Spares the data that the server would only refuse. */
function refuseTooLarge({ name, size, type }: File): void {
  const kind = type.startsWith('image/') || /\.hei[cf]$/i.test(name) ? 'image' : 'video';
  if (size > FILE_LIMITS[kind].bytes) throw new ApiError(413, 'too_large', tooLargeMessage(name, kind));
}

function useLeaveWarning(isOn: boolean): void {
  useEffect(() => {
    const listening = new AbortController();
    if (isOn)
      addEventListener('beforeunload', (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [isOn]);
}
