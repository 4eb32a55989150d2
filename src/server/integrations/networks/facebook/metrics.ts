import { z } from 'zod';
import { figure, followerCount, getInsights, readEach, readOneByOne } from '../meta/figures.ts';
import { graphApi, type MetaApp } from '../meta/graph.ts';
import type { Metrics } from '../metrics.ts';

const FIELDS = [
  'reactions.limit(0).summary(total_count)',
  'comments.limit(0).summary(total_count)',
  'shares',
];
const VIEWS = 'post_media_view';

const total = z.object({ summary: z.object({ total_count: figure }).optional() }).optional();
const counts = z
  .object({ reactions: total, comments: total, shares: z.object({ count: figure }).optional() })
  .transform(({ reactions, comments, shares }) => ({
    likes: reactions?.summary?.total_count ?? null,
    comments: comments?.summary?.total_count ?? null,
    shares: shares?.count ?? null,
  }));

export function facebookMetrics(app: MetaApp): Metrics {
  const graph = graphApi(app, 'Facebook');
  return {
    batchSize: 1,

    readPosts: ({ credentials: { accessToken } }, remoteIds) =>
      readOneByOne(remoteIds, async (id) => {
        const found = await readEach(FIELDS, (fields) => graph.get(accessToken, id, { fields }, counts));
        if (!found) return undefined;
        const insights = await readEach([VIEWS], (metric) => getInsights(graph, accessToken, id, metric));
        const { likes = null, comments = null, shares = null } = found;
        return { likes, comments, shares, views: insights?.[VIEWS] ?? null };
      }),

    async readFollowers({ id, credentials }) {
      const page = await graph.get(credentials.accessToken, id, { fields: 'followers_count' }, followerCount);
      return page.followers_count;
    },
  };
}
