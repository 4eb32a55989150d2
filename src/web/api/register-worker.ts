/** Undefined where there can be no service worker: over plain HTTP, in some private windows, and in development. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return undefined;
  return navigator.serviceWorker.register('/sw.js').catch(() => undefined);
}
