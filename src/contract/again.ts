import { z } from 'zod';
import { GAP_DAYS, WEEK_POSTS, type Rule } from '../domain/posts/repeats.ts';
import { byId, done, id, instant, outlet } from './fields.ts';
import { mediaItem } from './media.ts';
import { MAX_CHANNELS, post } from './posts.ts';
import type { Routes } from './route.ts';

const between = (min: number, max: number, what: string) => {
  const message = `${what} must be a whole number from ${min} to ${max}.`;
  return z.int(message).min(min, message).max(max, message);
};

const badTime = 'The time must look like 09:00.';
const noWeekday = 'Choose at least one day of the week.';
const time = z
  .string(badTime)
  .max(5, badTime)
  .regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, badTime);
const until = z.iso.date('The last day must look like 2027-01-05.').nullable().default(null);

const rule = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('pool'),
      gapDays: between(GAP_DAYS.least, GAP_DAYS.most, 'The days between showings').default(GAP_DAYS.usual),
      until,
    }),
    z.object({
      kind: z.literal('weekly'),
      weekdays: z
        .array(between(1, 7, 'A weekday'), noWeekday)
        .min(1, noWeekday)
        .max(7)
        .describe('Monday is 1.'),
      time,
      until,
    }),
    z.object({ kind: z.literal('monthly'), day: between(1, 31, 'The day of the month'), time, until }),
    z.object({ kind: z.literal('end-month'), time, until }),
  ],
  'kind must be weekly, monthly, end-month or pool.',
) satisfies z.ZodType<Rule>;

const repeat = z.object({
  postId: id.describe('The post from which each showing is made.'),
  text: z.string().describe('Its first 200 characters.'),
  rule,
  ended: z.boolean().describe('Its last day has passed.'),
  problem: z.string().nullable().describe('Why its last showing was not made, or not for every account.'),
  coming: z.array(z.object({ postId: id, scheduledTime: instant })).describe('Showings that wait to go out.'),
});
export type RepeatView = z.infer<typeof repeat>;

const weekDraft = z.object({
  id,
  scheduledTime: instant,
  wordings: z.array(z.object({ network: outlet, text: z.string() })),
  picture: mediaItem.nullable(),
  runId: id.nullable().describe('The run in which it can be edited. Null for a post from the pool.'),
  problem: z.string().nullable().describe('What to see to first. It is not scheduled with the others.'),
});
export type WeekDraft = z.infer<typeof weekDraft>;

const week = z.object({
  enabled: z.boolean(),
  postsPerWeek: z.int(),
  channelIds: z.array(id),
  nextDraftAt: instant.nullable(),
  writing: z.boolean(),
  note: z.string().nullable().describe('Why fewer posts were drafted than there were empty slots.'),
  drafts: z.array(weekDraft).describe('Those that are not scheduled yet, and whose time is still to come.'),
});
export type WeekView = z.infer<typeof week>;

export const againRoutes = {
  'POST /api/posts/:id/again': {
    summary: "Post a published post again in the next free slot, with today's facts and a new wording for X",
    access: 'contributor',
    scope: 'publish',
    params: byId,
    output: done.extend({
      posts: z.array(post).describe('One, and a draft beside it if only X must still be reworded.'),
      notes: z.array(z.string()).describe('What was changed or left out, and why a draft is one.'),
      repeated: z.boolean().describe('It was already waiting to go out again, and nothing was added.'),
    }),
  },
  'GET /api/repeats': {
    summary: 'The posts that repeat or are in the evergreen pool',
    access: 'viewer',
    scope: 'read',
    output: z.array(repeat),
  },
  'GET /api/posts/:id/repeat': {
    summary: 'How a post repeats, or the post of which it is a showing',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.object({ repeat: repeat.nullable() }),
  },
  'PUT /api/posts/:id/repeat': {
    summary: 'Have a post repeat, or join the pool. A changed rule cancels the showings that wait',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: rule,
    output: done.extend({ repeat }),
  },
  'DELETE /api/posts/:id/repeat': {
    summary: 'Stop a post repeating, and cancel its showings that wait',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: done,
  },
  'GET /api/week': {
    summary: 'The settings of Keep my week full, and its drafts',
    access: 'viewer',
    scope: 'read',
    output: week,
  },
  'PUT /api/week': {
    summary: 'Turn Keep my week full on or off. It drafts, and never schedules',
    access: 'editor',
    scope: 'publish',
    body: z.object({
      enabled: z.boolean('Say whether it is on or off.'),
      postsPerWeek: between(1, WEEK_POSTS.most, 'The posts a week').default(WEEK_POSTS.usual),
      channelIds: z
        .array(id)
        .max(MAX_CHANNELS)
        .default([])
        .describe('Default: every connected account that can post a picture.'),
    }),
    output: done.extend({ week }),
  },
  'POST /api/week/schedule': {
    summary: "Schedule these of the week's drafts, each at its time. Safe to repeat",
    access: 'editor',
    scope: 'publish',
    body: z.object({
      ids: z
        .array(id, 'Choose at least one post.')
        .min(1, 'Choose at least one post.')
        .max(100)
        .describe('One that is no longer among the drafts is passed over.'),
    }),
    output: done.extend({ scheduled: z.int(), refused: z.array(z.string()) }),
  },
} as const satisfies Routes;
