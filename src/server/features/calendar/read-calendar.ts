import type { Received } from '../../../contract/index.ts';
import { hasFeature } from '../../../domain/billing/limits.ts';
import { GLIMPSE_DAYS } from '../../../domain/posts/calendar.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn, startOfDay } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { keptCalendars } from './kept-calendars.ts';

/** Makes the function that reads a calendar. A plan without the calendar sees only the next few days. */
export function calendarReader(services: Services) {
  const readKept = keptCalendars(services.db);

  return async ({ workspace }: Actor, query: Received<'GET /api/calendar', 'query'>) => {
    const { timeZone } = workspace;
    const limitedTo = await calendarLimit(services, workspace);
    const asked = { first: query.from, last: addDays(query.from, query.days - 1) };
    const first = limitedTo && limitedTo.first > asked.first ? limitedTo.first : asked.first;
    const last = limitedTo && limitedTo.last < asked.last ? limitedTo.last : asked.last;
    const [from, to] = [startOfDay(first, timeZone), startOfDay(addDays(last, 1), timeZone)];
    return readKept({ workspaceId: workspace.id, timeZone, from, to }, limitedTo);
  };
}

/** The only days that a workspace's plan shows, or null if it has the calendar. */
export async function calendarLimit(services: Services, { id, timeZone }: Workspace) {
  if (hasFeature((await planOfWorkspace(services, id)).plan, 'calendar')) return null;
  const first = dateIn(services.clock(), timeZone);
  return { first, last: addDays(first, GLIMPSE_DAYS - 1) };
}
