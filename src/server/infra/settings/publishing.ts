import { z } from 'zod';
import { wholeNumber } from './kinds.ts';

export const publishingSettings = {
  // A post that is more than this many hours late is held for its owner.
  LATE_HOLD_HOURS: wholeNumber(1, 720).default(6),
  // How many deliveries one worker sends at once to each network.
  PUBLISH_CONCURRENCY: wholeNumber(4, 2000).default(256),
  // The bearer token that opens /api/metrics. Unset, that address is a 404.
  METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters').optional(),
};
