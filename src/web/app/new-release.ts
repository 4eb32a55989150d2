import { MINUTE, SECOND } from '../../domain/time/durations.ts';
import { thisRelease } from '../api/release.ts';

const RELOADED_AT = 'reloaded-at';
const SHORTEST_GAP = 30 * SECOND;
const CHECK_EVERY = 10 * MINUTE;

let isOutdated = false;
let isReloading = false;
let checking: Promise<void> | undefined;

/** A release removes the last one's files, so a tab that was open through it has to load the new ones. */
export function watchForNewRelease(): void {
  addEventListener('vite:preloadError', () => void recoverFromNewRelease());
  // A page that the service worker had kept may be old, and a full phone may never install the next worker.
  if ('serviceWorker' in navigator) {
    if (navigator.serviceWorker.controller) addEventListener('load', () => void check());
    navigator.serviceWorker.addEventListener('controllerchange', () => void check());
  }
  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_EVERY) return;
    checkedAt = Date.now();
    void check();
  });
}

/** For when code could not be fetched. Never settles if the page reloads, so that no error shows meanwhile. */
export async function recoverFromNewRelease(): Promise<void> {
  await check();
  if (reloadIfOutdated()) await new Promise(() => {});
}

/** Call it between pages, when nothing is half typed. */
export function reloadIfOutdated(): boolean {
  if (!isOutdated || isReloading) return isReloading;
  // Servers on two releases, during an upgrade, must not cause a loop.
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < SHORTEST_GAP) return false;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  isReloading = true;
  location.reload();
  return true;
}

function check(): Promise<void> {
  checking ??= fetch(thisRelease(), {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(5 * SECOND),
  })
    .then(({ status }) => void (isOutdated = status === 404))
    .catch(() => {})
    .finally(() => (checking = undefined));
  return checking;
}
