import type { Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { countNeeds } from './count-needs.ts';
import { listNeeds } from './list-needs.ts';

export function needsYouHandlers(services: Services) {
  return {
    'GET /api/needs-you': ({ actor, query }) => listNeeds(services, actor, query),

    'GET /api/needs-you/counts': ({ actor }) => countNeeds(services, actor),
  } satisfies Partial<Handlers>;
}
