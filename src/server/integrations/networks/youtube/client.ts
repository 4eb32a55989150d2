import { appAt, type Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import type { GoogleApp } from './api.ts';
import { youtubeAuth } from './auth.ts';
import { youtubeInbox } from './inbox.ts';
import { youtubeLivePosts } from './live-posts.ts';
import { youtubeMetrics } from './metrics.ts';
import { youtubePublisher } from './publisher.ts';

export function youtubeClient(install: Install): NetworkClient | undefined {
  const app = googleApp(install);
  if (!app) return undefined;
  return {
    sandbox: app.sandbox,
    accountUrl: ({ id }) => `${app.site('www')}/channel/${encodeURIComponent(id)}`,
    auth: youtubeAuth(app),
    publisher: youtubePublisher(app),
    metrics: youtubeMetrics(app),
    inbox: youtubeInbox(app),
    livePosts: youtubeLivePosts(app),
  };
}

function googleApp(install: Install): GoogleApp | undefined {
  const at = (live: string, sandbox: string) =>
    appAt(install, 'youtube', {
      sandboxName: 'google',
      api: { live, sandbox },
      sites: { accounts: 'https://accounts.google.com', www: 'https://www.youtube.com' },
    });
  const app = at('https://www.googleapis.com', 'api');
  const oauth = at('https://oauth2.googleapis.com', 'oauth');
  return app && oauth && { ...app, oauth: oauth.api };
}
