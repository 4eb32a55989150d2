import { appAt, type Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { profileUrl } from './api.ts';
import { xAuth } from './auth.ts';
import { xInbox } from './inbox.ts';
import { xLivePosts } from './live-posts.ts';
import { xMetrics } from './metrics.ts';
import { xPublisher } from './publisher.ts';

export function xClient(install: Install): NetworkClient | undefined {
  const app = appAt(install, 'x', {
    sandboxName: 'x',
    api: { live: 'https://api.x.com', sandbox: 'api' },
    sites: { www: 'https://x.com' },
  });
  if (!app) return undefined;
  return {
    sandbox: app.sandbox,
    accountUrl: ({ handle }) => profileUrl(app, handle),
    auth: xAuth(app),
    publisher: xPublisher(app),
    metrics: xMetrics(app),
    inbox: xInbox(app),
    livePosts: xLivePosts(app),
  };
}
