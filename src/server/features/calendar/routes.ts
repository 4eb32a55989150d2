import { done, type Handlers } from '../handlers.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { movePost } from './move-post.ts';
import { readAllCalendars } from './read-all-calendars.ts';
import { calendarReader } from './read-calendar.ts';

export function calendarHandlers(services: Services) {
  const readCalendar = calendarReader(services);
  return {
    'GET /api/calendar': ({ actor, query }) => readCalendar(actor, query),

    'GET /api/calendar/all': ({ actor, query }) => readAllCalendars(services, actor, query),

    async 'POST /api/posts/:id/move'({ actor, params, body }) {
      const time = await movePost(services, actor, params.id, body.scheduledTime);
      const { deliveries } = await getPostView(services.db, actor.workspace.id, params.id);
      const stale = deliveries.find(({ holds }) => holds.includes('stale'))?.problem ?? null;
      return { ...done('Post moved.'), scheduledTime: time.toISOString(), stale };
    },
  } satisfies Partial<Handlers>;
}
