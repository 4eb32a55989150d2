import { useRef, useState } from 'react';
import { FILE_LIMITS } from '../../../domain/media-limits.ts';
import { causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { uploadFile } from '../../api/upload.ts';
import { toast } from '../../ui/toast.ts';

export interface Upload {
  file: File;
  previewUrl: string;
  share?: number | undefined;
  problem?: string | undefined;
}

/** Files that wait to be uploaded. Each goes in its own request, so one bad file costs no other. */
export function useUploads() {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);

  const change = (file: File, to: Partial<Upload>) =>
    setUploads((all) => all.map((one) => (one.file === file ? { ...one, ...to } : one)));

  function remove({ file, previewUrl }: Upload) {
    URL.revokeObjectURL(previewUrl);
    setUploads((all) => all.filter((one) => one.file !== file));
  }

  /** Gives the reason if it failed. */
  async function send(upload: Upload, signal: AbortSignal): Promise<string | undefined> {
    const { file } = upload;
    if (file.size > FILE_LIMITS.image.bytes)
      return `"${file.name}" is larger than the limit of ${FILE_LIMITS.image.label}.`;
    change(file, { share: 0, problem: undefined });
    try {
      await uploadFile(file, (share) => change(file, { share }), signal);
      remove(upload);
      return undefined;
    } catch (error) {
      return causeOf(error) ?? 'Cancelled.';
    }
  }

  async function start() {
    running.current = new AbortController();
    const { signal } = running.current;
    setBusy(true);
    const problems = [];
    for (const upload of uploads) {
      const problem = signal.aborted ? undefined : await send(upload, signal);
      change(upload.file, { share: undefined, problem });
      if (problem) problems.push(problem);
    }
    await refresh('GET /api/media');
    setBusy(false);
    if (signal.aborted) return;
    if (problems.length > 0) toast('bad', 'Upload failed.', problems[0]);
    else toast('good', 'Media uploaded!');
  }

  return {
    uploads,
    isBusy,
    add: (files: File[]) =>
      setUploads([...uploads, ...files.map((file) => ({ file, previewUrl: URL.createObjectURL(file) }))]),
    remove,
    start,
    cancel: () => running.current?.abort(),
  };
}
