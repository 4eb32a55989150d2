import { hasFeature } from '../../../domain/billing/limits.ts';
import { GLIMPSE_DAYS } from '../../../domain/posts/calendar.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn, startOfDay } from '../../../domain/time/wall-clock.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { done, type Handlers } from '../handlers.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { keptCalendars } from './kept-calendars.ts';
import { movePost } from './move-post.ts';

export function calendarHandlers(services: Services) {
  const readCalendar = keptCalendars(services.db);
  return {
    async 'GET /api/calendar'({ actor: { workspace }, query }) {
      const { timeZone } = workspace;
      const { plan } = await planOfWorkspace(services, workspace.id);
      const limitedTo = hasFeature(plan, 'calendar') ? null : glimpse(services.clock(), timeZone);
      const asked = { first: query.from, last: addDays(query.from, query.days - 1) };
      const first = limitedTo && limitedTo.first > asked.first ? limitedTo.first : asked.first;
      const last = limitedTo && limitedTo.last < asked.last ? limitedTo.last : asked.last;
      const [from, to] = [startOfDay(first, timeZone), startOfDay(addDays(last, 1), timeZone)];
      return readCalendar({ workspaceId: workspace.id, timeZone, from, to }, limitedTo);
    },

    async 'POST /api/posts/:id/move'({ actor, params, body }) {
      const time = await movePost(services, actor, params.id, body.scheduledTime);
      const { deliveries } = await getPostView(services.db, actor.workspace.id, params.id);
      const stale = deliveries.find(({ holds }) => holds.includes('stale'))?.problem ?? null;
      return { ...done('Post moved.'), scheduledTime: time.toISOString(), stale };
    },
  } satisfies Partial<Handlers>;
}

function glimpse(now: Date, timeZone: string) {
  const first = dateIn(now, timeZone);
  return { first, last: addDays(first, GLIMPSE_DAYS - 1) };
}
