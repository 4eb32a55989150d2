import { z } from 'zod';
import { MAX_SLOTS_PER_DAY } from '../domain/posts/weekly-slots.ts';
import { day, done, id, instant, outlet, wholeNumber } from './fields.ts';
import { MAX_CHANNELS } from './posts.ts';
import type { Routes } from './route.ts';

export const MAX_FREE_DAYS = 62;

/** Ids in a query, joined by commas. */
export const idList = z
  .string()
  .max(MAX_CHANNELS * 37, `Name at most ${MAX_CHANNELS} accounts.`)
  .default('')
  .transform((text) => text.split(',').filter(Boolean))
  .pipe(z.array(id))
  .describe('Account ids, joined by commas.');

const slot = z.object({
  weekday: z.int().min(1).max(7).describe('Monday is 1.'),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Write the time of a slot like 08:30.'),
});

const accountSlots = z.object({
  channelId: id,
  network: outlet,
  name: z.string(),
  isDefault: z.boolean().describe('True until the account is given slots of its own.'),
  slots: z.array(slot),
});
export type AccountSlots = z.infer<typeof accountSlots>;

export const slotRoutes = {
  'GET /api/slots': {
    summary: "Each connected account's weekly posting slots, on the workspace's clocks",
    access: 'viewer',
    scope: 'read',
    output: z.object({ timeZone: z.string(), accounts: z.array(accountSlots) }),
  },
  'PUT /api/slots': {
    summary: 'Replace the weekly posting slots of some accounts. Scheduled posts keep their times',
    access: 'editor',
    scope: 'publish',
    body: z.object({
      channelIds: z.array(id).min(1, 'Choose at least one account.').max(MAX_CHANNELS),
      slots: z
        .array(slot)
        .max(7 * MAX_SLOTS_PER_DAY, `A day can have at most ${MAX_SLOTS_PER_DAY} slots.`)
        .describe('An empty list brings back the default slots.'),
    }),
    output: done,
  },
  'GET /api/slots/next': {
    summary: 'The next slot in which none of these accounts has a post',
    access: 'viewer',
    scope: 'read',
    query: z.object({ channelIds: idList.describe('Joined by commas. Default: every connected account.') }),
    output: z.object({
      scheduledTime: instant,
      wallClock: z.string().describe("The same on the workspace's clocks, like 2027-01-05T13:00."),
      timeZone: z.string(),
    }),
  },
  'GET /api/slots/free': {
    summary: 'The slots of some days in which none of these accounts has a post or a draft',
    access: 'viewer',
    scope: 'read',
    query: z.object({
      channelIds: idList.describe('Joined by commas. Default: every connected account.'),
      from: day.optional().describe('Default: today.'),
      days: wholeNumber(1, MAX_FREE_DAYS).default(7),
    }),
    output: z.object({
      timeZone: z.string(),
      slots: z.array(z.string()).describe("On the workspace's clocks, like 2027-01-05T13:00."),
      taken: z
        .array(z.object({ time: z.string(), networks: z.array(outlet) }))
        .describe('When they have a post or a draft, in a slot or not.'),
    }),
  },
} as const satisfies Routes;
