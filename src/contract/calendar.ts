import { z } from 'zod';
import { MAX_CALENDAR_DAYS, MAX_CALENDAR_POSTS } from '../domain/posts/calendar.ts';
import { POST_STATUSES } from '../domain/posts/delivery.ts';
import { byId, done, id, instant, outlet, wholeNumber } from './fields.ts';
import type { Routes } from './route.ts';

const date = z.iso.date('Write the date like 2027-01-05.');

const tile = z.object({
  id,
  text: z.string().describe('How it begins.'),
  scheduledTime: instant,
  wallClock: z.string().describe("The same on the workspace's clocks, like 2027-01-05T13:00."),
  status: z.enum(POST_STATUSES),
  networks: z.array(outlet),
  channelIds: z.array(id),
  thumbnailUrl: z.string().nullable(),
});
export type CalendarPost = z.infer<typeof tile>;

const calendar = z.object({
  timeZone: z.string(),
  posts: z.array(tile),
  hasMore: z.boolean().describe(`These days hold more than the ${MAX_CALENDAR_POSTS} posts given.`),
  limitedTo: z
    .object({ first: date, last: date })
    .nullable()
    .describe('On a plan without the calendar: the only days whose posts are given.'),
});
export type Calendar = z.infer<typeof calendar>;

const allCalendars = calendar.omit({ limitedTo: true }).extend({
  posts: z.array(tile.extend({ workspaceId: id })),
  limited: z.array(id).describe('The workspaces whose plan lacks the calendar, and gives only seven days.'),
});
export type AllCalendars = z.infer<typeof allCalendars>;

const period = z.object({
  from: date.regex(/^2[01]/, 'Choose a date between the years 2000 and 2199.'),
  days: wholeNumber(1, MAX_CALENDAR_DAYS, `Ask for 1 to ${MAX_CALENDAR_DAYS} days at a time.`),
});

export const calendarRoutes = {
  'GET /api/calendar': {
    summary: "The posts of some days on the workspace's clocks, earliest first, without cancelled ones",
    access: 'viewer',
    scope: 'read',
    query: period,
    output: calendar,
  },
  'GET /api/calendar/all': {
    summary: "The same for all of your workspaces together, on the current one's clocks",
    access: 'self',
    query: period,
    output: allCalendars,
  },
  'POST /api/posts/:id/move': {
    summary: 'Give a waiting post another time. A draft stays a draft, and nothing goes out at once',
    access: 'contributor',
    scope: 'publish',
    params: byId,
    body: z.object({
      scheduledTime: z
        .string('Say when the post should go out.')
        .max(40)
        .describe("An ISO date and time. Without an offset it is read in the workspace's zone."),
    }),
    output: done.extend({
      scheduledTime: instant,
      stale: z.string().nullable().describe('What the new time makes untrue, if it is now held.'),
    }),
  },
} as const satisfies Routes;
