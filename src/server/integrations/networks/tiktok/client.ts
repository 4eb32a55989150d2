import { appAt, type Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { profileUrl } from './api.ts';
import { tiktokAuth } from './auth.ts';
import { tiktokMetrics } from './metrics.ts';
import { tiktokPublisher } from './publisher.ts';

export function tiktokClient(install: Install): NetworkClient | undefined {
  const app = appAt(install, 'tiktok', {
    sandboxName: 'tiktok',
    api: { live: 'https://open.tiktokapis.com', sandbox: 'api' },
    sites: { www: 'https://www.tiktok.com' },
  });
  if (!app) return undefined;
  return {
    sandbox: app.sandbox,
    accountUrl: ({ handle }) => profileUrl(app, handle),
    auth: tiktokAuth(app),
    publisher: tiktokPublisher(app),
    metrics: tiktokMetrics(app),
  };
}
