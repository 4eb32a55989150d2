import type { Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { metaApp } from '../meta/app.ts';
import { metaAuth, type MetaLogin } from '../meta/auth.ts';
import { graphApi } from '../meta/graph.ts';
import type { Scopes } from '../meta/scopes.ts';
import { INSTAGRAM_ERRORS } from './errors.ts';
import { DIRECT_SCOPES, instagramInbox, LIKE_SCOPE } from './inbox.ts';
import { DELETE_SCOPE, instagramLivePosts } from './live-posts.ts';
import { instagramMetrics } from './metrics.ts';
import { instagramPublisher } from './publisher.ts';

const SCOPES: Scopes = [
  'instagram_content_publish',
  'instagram_basic',
  'instagram_manage_comments',
  'instagram_manage_insights',
  // Meta demands it when the role on the Page came through Business Manager.
  'ads_read',
];

export const INSTAGRAM_LOGIN: MetaLogin = {
  scopes: SCOPES,
  optionalScopes: [...DIRECT_SCOPES, LIKE_SCOPE, DELETE_SCOPE],
  accountOf: ({ name, instagram_business_account: linked }) =>
    linked && {
      id: linked.id,
      name: linked.name ?? linked.username ?? name,
      handle: linked.username ?? null,
    },
};

export function instagramClient(install: Install): NetworkClient | undefined {
  const app = metaApp(install);
  if (!app) return undefined;
  const graph = graphApi(app, 'Instagram', INSTAGRAM_ERRORS, SCOPES);
  return {
    sandbox: app.sandbox,
    accountUrl: ({ handle }) => `${app.site('instagram')}/${handle ?? ''}`,
    auth: metaAuth(app, graph, INSTAGRAM_LOGIN),
    publisher: instagramPublisher(app, graph),
    metrics: instagramMetrics(app),
    inbox: instagramInbox(app),
    livePosts: instagramLivePosts(app),
  };
}
