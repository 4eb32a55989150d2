import { recommend } from '../../features/analytics/advice/recommend.ts';
import type { Handlers } from '../../features/handlers.ts';
import type { Services } from '../../features/services.ts';
import { readLastWeek, readPostResults, readResults, readWhatSold } from './read-results.ts';

export function resultHandlers(services: Services) {
  return {
    'GET /api/analytics/recommendations': ({ actor }) => recommend(services, actor.workspace),

    'GET /api/analytics/week': ({ actor }) => readLastWeek(services, actor),

    'GET /api/analytics/overview': ({ actor, query }) => readResults(services, actor, query),

    'GET /api/analytics/posts': ({ actor, query }) => readPostResults(services, actor, query),

    'GET /api/analytics/sales': ({ actor, query }) => readWhatSold(services, actor, query),
  } satisfies Partial<Handlers>;
}
