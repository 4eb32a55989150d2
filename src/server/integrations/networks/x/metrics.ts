import type { Metrics } from '../metrics.ts';
import type { XApp } from './api.ts';

export function xMetrics(_app: XApp): Metrics {
  return { batchSize: 1, readPosts: async () => new Map(), readFollowers: async () => null };
}
