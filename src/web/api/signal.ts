import { useSyncExternalStore } from 'react';
import { createListeners } from './listeners.ts';

const listeners = createListeners('online', 'offline');
let oldestShown: number | null = null;

/** Notes that the server is out of reach, and that a copy made at this time is on screen. */
export function noteCopyShown(at: number): void {
  publish(Math.min(at, oldestShown ?? at));
}

export const noteSignalBack = () => publish(null);

/** When the oldest copy on show was made; null while the server answers. */
export const useCopyTime = () => useSyncExternalStore(listeners.subscribe, () => oldestShown);

/** A phone with no data left still calls itself online, so failed calls count too. */
export const useIsOffline = () =>
  useSyncExternalStore(listeners.subscribe, () => oldestShown !== null || !navigator.onLine);

function publish(time: number | null): void {
  oldestShown = time;
  listeners.notify();
}
