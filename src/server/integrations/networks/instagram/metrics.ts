import type { Metrics } from '../metrics.ts';
import type { MetaApp } from '../meta/graph.ts';

export function instagramMetrics(_app: MetaApp): Metrics {
  return { batchSize: 1, readPosts: async () => new Map(), readFollowers: async () => null };
}
