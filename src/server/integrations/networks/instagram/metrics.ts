import { z } from 'zod';
import { figure, followerCount, getInsights, readEach, readOneByOne } from '../meta/figures.ts';
import { graphApi, type MetaApp } from '../meta/graph.ts';
import type { Metrics } from '../metrics.ts';
import { withEitherToken } from './containers.ts';

const counts = z.object({ like_count: figure, comments_count: figure });

export function instagramMetrics(app: MetaApp): Metrics {
  const graph = graphApi(app, 'Instagram');
  return {
    batchSize: 1,
    countsReplies: true,

    readPosts: (account, remoteIds) =>
      readOneByOne(remoteIds, async (id) => {
        const found = await readEach(['like_count', 'comments_count'], (fields) =>
          withEitherToken(account, (token) => graph.get(token, id, { fields }, counts)),
        );
        if (!found) return undefined;
        const insights = await readEach(['views', 'shares'], (metric) =>
          withEitherToken(account, (token) => getInsights(graph, token, id, metric)),
        );
        return {
          likes: found.like_count ?? null,
          comments: found.comments_count ?? null,
          shares: insights?.shares ?? null,
          views: insights?.views ?? null,
        };
      }),

    async readFollowers(account) {
      const profile = await withEitherToken(account, (token) =>
        graph.get(token, account.id, { fields: 'followers_count' }, followerCount),
      );
      return profile.followers_count;
    },
  };
}
