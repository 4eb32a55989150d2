import { useEffect, useRef, useState } from 'react';

type Work = (advance: (steps: number) => void, signal: AbortSignal) => Promise<void>;

/** Work of many calls, with progress. Stopping, or leaving the page, lets the call in flight finish. */
export function useLongTask() {
  const [progress, setProgress] = useState<{ label: string; done: number; total: number }>();
  const running = useRef<AbortController>(null);
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  async function run(label: string, total: number, work: Work): Promise<void> {
    running.current = new AbortController();
    setProgress({ label, total, done: 0 });
    try {
      await work(
        (steps) => setProgress((now) => now && { ...now, done: now.done + steps }),
        running.current.signal,
      );
    } finally {
      setProgress(undefined);
    }
  }
  return { progress, run, stop };
}
