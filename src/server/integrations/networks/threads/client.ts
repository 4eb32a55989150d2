import { appAt, type Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { threadsAuth } from './auth.ts';
import { threadsInbox } from './inbox.ts';
import { threadsLivePosts } from './live-posts.ts';
import { threadsMetrics } from './metrics.ts';
import { threadsPublisher } from './publisher.ts';

export function threadsClient(install: Install): NetworkClient | undefined {
  const app = appAt(install, 'threads', {
    sandboxName: 'threads',
    api: { live: 'https://graph.threads.com', sandbox: 'api' },
    sites: { www: 'https://threads.com' },
  });
  if (!app) return undefined;
  return {
    sandbox: app.sandbox,
    accountUrl: ({ handle }) => `${app.site('www')}/@${handle ?? ''}`,
    auth: threadsAuth(app),
    publisher: threadsPublisher(app),
    metrics: threadsMetrics(app),
    inbox: threadsInbox(app),
    livePosts: threadsLivePosts(app),
  };
}
