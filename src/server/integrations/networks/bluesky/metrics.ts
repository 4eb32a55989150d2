import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { callBluesky, sessionOf, type BlueskyHosts } from './api.ts';
import { POSTS_PER_CALL, viewPosts } from './post-views.ts';

export function blueskyMetrics(hosts: BlueskyHosts): Metrics {
  return {
    batchSize: POSTS_PER_CALL,

    async readPosts(account, remoteIds) {
      const posts = await viewPosts(sessionOf(hosts, account), remoteIds);
      return new Map(
        posts.map(({ uri, likeCount, replyCount, repostCount, quoteCount }) => {
          const shares = repostCount === null ? null : repostCount + (quoteCount ?? 0);
          return [uri, { likes: likeCount, comments: replyCount, shares, views: null }];
        }),
      );
    },

    async readFollowers(account) {
      const profile = z.object({ followersCount: z.number().nullable().catch(null) });
      const request = { query: { actor: account.id } };
      return (await callBluesky(sessionOf(hosts, account), 'app.bsky.actor.getProfile', request, profile))
        .followersCount;
    },
  };
}
