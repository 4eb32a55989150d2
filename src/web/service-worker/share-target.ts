import { SHARE } from '../../domain/site/share-target.ts';

/** Keeps what the phone's share sheet sends on the device, until the writing page takes it. */
export function receiveShares(worker: ServiceWorkerGlobalScope): void {
  const { origin } = worker.location;
  worker.addEventListener('fetch', (event) => {
    const { method, url, referrer } = event.request;
    // A share sheet names no referrer; another site's form usually does.
    const isForeign = referrer.startsWith('http') && new URL(referrer).origin !== origin;
    if (method !== 'POST' || url !== origin + SHARE.action || isForeign) return;
    // If it cannot be kept, the page finds nothing and says so.
    const kept = keep(event.request).catch(() => {});
    event.respondWith(kept.then(() => Response.redirect(SHARE.landing, 303)));
  });
}

async function keep(request: Request): Promise<void> {
  const shared = new Response(await request.formData(), {
    headers: { [SHARE.timeHeader]: String(Date.now()) },
  });
  await (await caches.open(SHARE.cache)).put(SHARE.entry, shared);
}
