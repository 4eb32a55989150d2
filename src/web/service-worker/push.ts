import type { PushMessage } from '../../domain/site/push.ts';

/** Shows each push as a notification, which opens its page. */
export function showPushes(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener('push', (event) => {
    if (!event.data) return;
    const { title, body, link, tag } = event.data.json() as PushMessage;
    event.waitUntil(
      worker.registration.showNotification(title, { body, tag, data: link, icon: '/icons/192.png' }),
    );
  });

  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(worker, new URL(String(event.notification.data), worker.location.origin)));
  });
}

// A tab that shows another page is left alone, since someone may be writing in it.
async function open({ clients, location }: ServiceWorkerGlobalScope, page: URL): Promise<void> {
  if (page.origin !== location.origin) return;
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = tabs.find(({ url }) => new URL(url).pathname === page.pathname);
  await (showing ? showing.focus() : clients.openWindow(page));
}
