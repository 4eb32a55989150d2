import { z } from 'zod';
import { browsable } from '../meta/auth.ts';
import { withId, type Graph, type MetaApp } from '../meta/graph.ts';
import type { Publisher, Sending } from '../publisher.ts';
import { feedVideo } from './feed-video.ts';
import { feedPost } from './feed.ts';
import type { FacebookFormat } from './format.ts';
import { reel } from './reel.ts';
import { findStory, story } from './story.ts';

const link = z.object({ permalink_url: z.string().optional() });

export function facebookPublisher(app: MetaApp, graph: Graph): Publisher {
  function formatFor({ options, video }: Sending): FacebookFormat {
    if (options.format === 'story') return story(app, graph);
    if (!video) return feedPost(app, graph);
    return options.format === 'reel' ? reel(app, graph) : feedVideo(app, graph);
  }

  return {
    prepare: (sending) => formatFor(sending).prepare(sending),
    publish: (sending) => formatFor(sending).publish(sending),
    find: (sending, calledAt) => formatFor(sending).find(sending, calledAt),

    async link(account, remoteId) {
      // A feed post's id is `<page>_<post>`, and a story's has no underscore.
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
