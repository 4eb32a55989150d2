import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let oldestShown: number | null = null;

/** Notes that the server is out of reach, and that a copy made at this time is on screen. */
export function noteCopyShown(at: number): void {
  publish(Math.min(at, oldestShown ?? at));
}

export const noteSignalBack = () => publish(null);

/** When the oldest copy on show was made; null while the server answers. */
export const useCopyTime = () => useSyncExternalStore(watch, () => oldestShown);

/** A phone with no data left still calls itself online, so failed calls count too. */
export const useIsOffline = () =>
  useSyncExternalStore(watch, () => oldestShown !== null || !navigator.onLine);

function publish(time: number | null): void {
  oldestShown = time;
  for (const listener of listeners) listener();
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  for (const event of ['online', 'offline']) addEventListener(event, listener);
  return () => {
    listeners.delete(listener);
    for (const event of ['online', 'offline']) removeEventListener(event, listener);
  };
}
