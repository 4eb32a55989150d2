import { HOUR } from '../../../domain/time/durations.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';

/** Shared by everything that has a writer write or reword a post while the user waits. */
export const WRITING_REQUESTS: RateLimit = {
  name: 'generate',
  what: 'requests for posts',
  max: 300,
  windowMs: HOUR,
};
