import { z } from 'zod';
import type { NetworkClient, Sending } from '../client.ts';
import { graphApi, withId, type MetaApp } from '../meta/graph.ts';
import { browsable, metaLogin } from '../meta/login.ts';
import type { Scopes } from '../meta/scopes.ts';
import { FACEBOOK_ERRORS } from './errors.ts';
import { feedVideo } from './feed-video.ts';
import { feedPost } from './feed.ts';
import type { FacebookFormat } from './format.ts';
import { facebookMetrics } from './metrics.ts';
import { reel } from './reel.ts';
import { findStory, story } from './story.ts';

const SCOPES: Scopes = [
  'pages_manage_posts',
  'pages_manage_engagement',
  'pages_read_user_content',
  'read_insights',
];

const link = z.object({ permalink_url: z.string().optional() });

export function facebookClient(app: MetaApp): NetworkClient {
  const graph = graphApi(app, 'Facebook', FACEBOOK_ERRORS, SCOPES);

  function formatFor({ options, video }: Sending): FacebookFormat {
    if (options.format === 'story') return story(app, graph);
    if (!video) return feedPost(app, graph);
    return options.format === 'reel' ? reel(app, graph) : feedVideo(app, graph);
  }

  return {
    ...metaLogin(app, graph, {
      scopes: SCOPES,
      accountOf: ({ id, name, username }) => ({ id, name, handle: username ?? null }),
    }),
    sandbox: app.sandbox,
    metrics: facebookMetrics(app),
    accountUrl: ({ id }) => `${app.site('www')}/${id}`,

    prepare: (sending) => formatFor(sending).prepare(sending),
    publish: (sending) => formatFor(sending).publish(sending),
    find: (sending, calledAt) => formatFor(sending).find(sending, calledAt),

    async link(account, remoteId) {
      // A feed post's id is its Page's and its own; a story's stands alone.
      if (!remoteId.includes('_'))
        return (await findStory(app, graph, account, (one) => one.post_id === remoteId))?.url;
      const post = await graph.get(
        account.credentials.accessToken,
        remoteId,
        { fields: 'permalink_url' },
        link,
      );
      return browsable(app, 'www', post.permalink_url);
    },

    async comment({ credentials }, remoteId, message) {
      await graph.post(credentials.accessToken, `${remoteId}/comments`, { message }, withId);
    },
  };
}
