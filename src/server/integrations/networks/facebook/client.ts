import type { Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { INSTAGRAM_LOGIN } from '../instagram/client.ts';
import { metaApp } from '../meta/app.ts';
import { metaAuth, type MetaLogin } from '../meta/auth.ts';
import { graphApi } from '../meta/graph.ts';
import type { Scopes } from '../meta/scopes.ts';
import { FACEBOOK_ERRORS } from './errors.ts';
import { facebookInbox, MESSENGER_SCOPES } from './inbox.ts';
import { facebookLivePosts } from './live-posts.ts';
import { facebookMetrics } from './metrics.ts';
import { facebookPublisher } from './publisher.ts';

const SCOPES: Scopes = [
  'pages_manage_posts',
  'pages_manage_engagement',
  'pages_read_user_content',
  'read_insights',
];

const LOGIN: MetaLogin = {
  scopes: SCOPES,
  optionalScopes: MESSENGER_SCOPES,
  accountOf: ({ id, name, username }) => ({ id, name, handle: username ?? null }),
};

export function facebookClient(install: Install): NetworkClient | undefined {
  const app = metaApp(install);
  if (!app) return undefined;
  const graph = graphApi(app, 'Facebook', FACEBOOK_ERRORS, SCOPES);
  return {
    sandbox: app.sandbox,
    accountUrl: ({ id }) => `${app.site('www')}/${id}`,
    auth: metaAuth(app, graph, LOGIN, INSTAGRAM_LOGIN),
    publisher: facebookPublisher(app, graph),
    metrics: facebookMetrics(app),
    inbox: facebookInbox(app),
    livePosts: facebookLivePosts(graph),
  };
}
