import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { listItems, readOwnChannel, type GoogleApp } from './api.ts';

// Counters come as strings, and are left out where the owner hides them.
const count = z.coerce.number().nullable().default(null);
const video = z.object({
  id: z.string(),
  statistics: z.object({ viewCount: count, likeCount: count, commentCount: count }),
});
const channel = z.object({
  statistics: z.object({ subscriberCount: count, hiddenSubscriberCount: z.boolean().optional() }),
});

export function youtubeMetrics(app: GoogleApp): Metrics {
  return {
    batchSize: 50,
    barsDerivedFigures: true,
    keepDays: 30,

    async readPosts({ credentials }, ids, now) {
      const query = { part: 'statistics', id: ids.join(',') };
      const videos = await listItems(app, { credentials, resource: 'videos', query, now }, video);
      return new Map(
        videos.map(({ id, statistics: { likeCount, commentCount, viewCount } }) => [
          id,
          { likes: likeCount, comments: commentCount, shares: null, views: viewCount },
        ]),
      );
    },

    async readFollowers({ credentials }, now) {
      const own = await readOwnChannel(app, { credentials, part: 'statistics', now }, channel);
      return !own || own.statistics.hiddenSubscriberCount ? null : own.statistics.subscriberCount;
    },
  };
}
