import { HOUR } from '../../../domain/time.ts';
import type { Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { generatePosts } from './generate-posts.ts';

const PER_USER: RateLimit = { name: 'generate', what: 'requests for posts', max: 300, windowMs: HOUR };

export const generationHandlers = (services: Services) =>
  ({
    async 'POST /api/generate-posts'({ caller, body }) {
      await countAttempt(services, PER_USER, caller.userId);
      return generatePosts(services, caller.workspace, body);
    },
  }) satisfies Partial<Handlers>;
