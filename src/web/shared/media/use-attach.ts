import { useEffect, useRef, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { ApiError } from '../../api/client.ts';
import { addToGallery } from './add-to-gallery.ts';

interface Job {
  file: File;
  onAdded: (item: MediaItem) => void;
}

export type EditMedia = (edit: (media: MediaItem[]) => MediaItem[]) => void;
export type Attaching = ReturnType<typeof useAttach>;

/** Uploads files to the gallery one after another, and hands each to the post as it arrives. */
export function useAttach() {
  const [progress, setProgress] = useState<{ name: string; share: number }>();
  const [failures, setFailures] = useState<(Job & { error: unknown })[]>([]);
  const waiting = useRef<Job[]>([]);
  const running = useRef<AbortController>(undefined);

  function cancel() {
    waiting.current = [];
    running.current?.abort();
  }
  // Once the page is left, a file has no post to join.
  useEffect(() => cancel, []);

  async function run(jobs: Job[]) {
    waiting.current.push(...jobs);
    if (running.current) return;
    setFailures([]);
    for (let job = waiting.current.shift(); job; job = waiting.current.shift()) await send(job);
    running.current = undefined;
    setProgress(undefined);
  }

  async function send(job: Job) {
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (share: number) => setProgress({ name: job.file.name, share });
    onProgress(0);
    try {
      for (const item of await addToGallery(job.file, { shrink: true, onProgress, signal }))
        job.onAdded(item);
    } catch (error) {
      if (signal.aborted) return;
      // Once the plan refuses one file, sending the rest would only cost data.
      const unsent = error instanceof ApiError && error.status === 402 ? waiting.current.splice(0) : [];
      setFailures((before) => [...before, ...[job, ...unsent].map((failed) => ({ ...failed, error }))]);
    }
  }

  return {
    progress,
    failures,
    cancel,
    add: (files: File[], onAdded: Job['onAdded']) => void run(files.map((file) => ({ file, onAdded }))),
    retry: () => void run(failures),
    dismiss: () => setFailures([]),
  };
}
