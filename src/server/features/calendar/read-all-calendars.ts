import type { AllCalendars } from '../../../contract/calendar.ts';
import type { Received } from '../../../contract/index.ts';
import { MAX_CALENDAR_POSTS } from '../../../domain/posts/calendar.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { startOfDay } from '../../../domain/time/wall-clock.ts';
import type { UserActor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { workspacesOf, type Workspace } from '../workspaces/workspaces.ts';
import { postsBetween } from './calendar-posts.ts';
import { calendarLimit } from './read-calendar.ts';

/** The posts of all of a user's workspaces, on the clocks of the current one. Each is limited by its own plan. */
export async function readAllCalendars(
  services: Services,
  { userId, workspace: { timeZone } }: UserActor,
  query: Received<'GET /api/calendar/all', 'query'>,
): Promise<AllCalendars> {
  const start = startOfDay(query.from, timeZone);
  const end = startOfDay(addDays(query.from, query.days), timeZone);
  const all: AllCalendars = { timeZone, posts: [], hasMore: false, limited: [] };

  for (const workspace of await workspacesOf(services.db, userId)) {
    const workspaceId = workspace.id;
    const limit = await limitOf(services, workspace);
    if (limit) all.limited.push(workspaceId);
    const from = limit && limit.from > start ? limit.from : start;
    const to = limit && limit.to < end ? limit.to : end;
    if (from >= to) continue;

    const found = await postsBetween(services.db, { workspaceId, timeZone, from, to });
    const merged = [...all.posts, ...found.posts.map((post) => ({ ...post, workspaceId }))];
    all.hasMore ||= found.hasMore || merged.length > MAX_CALENDAR_POSTS;
    all.posts = merged
      .toSorted((a, b) => Date.parse(a.scheduledTime) - Date.parse(b.scheduledTime))
      .slice(0, MAX_CALENDAR_POSTS);
  }
  return all;
}

/** The plan's limit as instants, since its days are on that workspace's own clocks. */
async function limitOf(services: Services, workspace: Workspace) {
  const days = await calendarLimit(services, workspace);
  if (!days) return undefined;
  const [{ first, last }, { timeZone }] = [days, workspace];
  return { from: startOfDay(first, timeZone), to: startOfDay(addDays(last, 1), timeZone) };
}
