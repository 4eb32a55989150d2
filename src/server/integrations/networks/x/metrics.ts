import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { callX, type XApp } from './api.ts';

const counts = z.object({ public_metrics: z.record(z.string(), z.int().nullable().catch(null)).default({}) });
// `data` is left out when every post is gone.
const lookUp = z.object({ data: z.array(counts.extend({ id: z.string() })).default([]) });

export function xMetrics(app: XApp): Metrics {
  return {
    batchSize: 100,

    async readPosts({ credentials }, remoteIds, now) {
      const query = new URLSearchParams({ ids: remoteIds.join(','), 'tweet.fields': 'public_metrics' });
      const path = `/2/tweets?${query.toString()}`;
      const { data } = await callX(app, { token: credentials.accessToken, path, now }, lookUp);
      return new Map(
        data.map(({ id, public_metrics: figures }) => {
          // X is renaming retweets to reposts, and answers with either.
          const reposts = figures.retweet_count ?? figures.repost_count ?? null;
          return [
            id,
            {
              likes: figures.like_count ?? null,
              comments: figures.reply_count ?? null,
              shares: reposts === null ? null : reposts + (figures.quote_count ?? 0),
              views: figures.impression_count ?? null,
            },
          ];
        }),
      );
    },

    async readFollowers({ credentials }, now) {
      const path = '/2/users/me?user.fields=public_metrics';
      const me = await callX(app, { token: credentials.accessToken, path, now }, z.object({ data: counts }));
      return me.data.public_metrics.followers_count ?? null;
    },
  };
}
