import { z } from 'zod';
import { DEFAULT_PERIOD_DAYS, MAX_PERIOD_DAYS, POST_TYPES } from '../domain/brief.ts';
import { MAX_RUN_PAGE, MAX_RUN_POSTS, RUN_FILTERS, STOP_KINDS } from '../domain/runs.ts';
import { PHASES } from '../domain/writing/idea.ts';
import { rewording } from './composer.ts';
import { byId, done, id, instant, network, wholeNumber } from './fields.ts';
import { generatedPost, generationRequest, useTemplates, writerLabel } from './generation.ts';
import { postOptions } from './post-options.ts';
import { channelIds, postText, timeInput } from './posts.ts';
import type { Routes } from './route.ts';

const runPost = generatedPost.extend({
  writer: writerLabel,
  channelIds: z.array(id).describe("Empty: the platform's first connected account."),
  options: postOptions,
  dropped: z.boolean(),
  saved: z.enum(['scheduled', 'unapproved', 'draft', 'published', 'cancelled']).nullable(),
  phase: z.enum(PHASES).nullable().describe('Its part in a campaign.'),
  problem: z.string().nullable().describe('Why it could not be scheduled.'),
});
export type RunPost = z.infer<typeof runPost>;

const runSummary = z.object({ id, topic: z.string(), createdAt: instant, writing: z.boolean() });

const run = runSummary.extend({
  campaignId: id.nullable(),
  authorId: id.nullable(),
  platforms: z.array(network),
  incompleteOn: z.array(network).describe('Where unsaved posts lack a video or a required choice.'),
  writers: z.array(writerLabel).describe('Whatever has written its posts so far.'),
  counts: z.object({
    planned: z.int().describe('Not asked for yet, or left when the run stopped.'),
    waiting: z.int(),
    failed: z.int(),
    unsaved: z.int(),
    saved: z.int(),
    dropped: z.int(),
    attention: z.int().describe('Unsaved, and flagged, incomplete, overdue or refused.'),
    flagged: z.int(),
    incomplete: z.int(),
    overdue: z.int(),
  }),
  stop: z.object({ kind: z.enum(STOP_KINDS), reason: z.string() }).nullable(),
  shortfalls: z.array(z.object({ network, count: z.int(), reason: z.string() })),
  tokens: z.object({ input: z.int(), output: z.int() }),
});
export type RunView = z.infer<typeof run>;

const change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('regenerate') }),
  ...rewording.options,
]);
export type TextChange = z.infer<typeof change>;

const period = `The schedule period must be a whole number of days from 1 to ${MAX_PERIOD_DAYS}.`;
const ofOne = { access: 'user', params: byId } as const;
const ofOwn = { ...ofOne, role: 'contributor' } as const;

export const runRoutes = {
  'POST /api/runs': {
    summary: 'Write posts per day x platforms x days in the background',
    access: 'user',
    role: 'contributor',
    body: generationRequest.extend({
      days: wholeNumber(1, MAX_PERIOD_DAYS, period).default(DEFAULT_PERIOD_DAYS),
      preview: z
        .boolean()
        .default(false)
        .describe('Write one post for each platform, then wait for `resume`.'),
      useTemplates,
    }),
    output: run,
  },
  'GET /api/runs': {
    summary: 'List the latest runs outside campaigns',
    access: 'user',
    output: z.array(runSummary),
  },
  'GET /api/runs/:id': { summary: "A run's progress", ...ofOne, output: run },
  'DELETE /api/runs/:id': { summary: 'Discard a run. Posts saved from it stay', ...ofOwn, output: done },
  'POST /api/runs/:id/cancel': { summary: 'Stop writing, and keep what is written', ...ofOwn, output: run },
  'POST /api/runs/:id/resume': {
    summary: 'Write every post of a run that is not written yet, failed ones included',
    ...ofOwn,
    body: z.object({
      useTemplates,
      preview: z.boolean().default(false).describe("Write only each platform's first post."),
      allowRepeats: z
        .boolean()
        .default(false)
        .describe('When the writer or the allowance runs out, repeat posts. Never on X.'),
    }),
    output: run,
  },
  'GET /api/runs/:id/posts': {
    summary: "A page of a run's written posts, in the order of their suggested times",
    ...ofOne,
    query: z.object({
      show: z.enum(RUN_FILTERS).default('all').describe('`all` leaves out the dropped ones.'),
      network: network.optional(),
      type: z.enum(POST_TYPES).optional(),
      limit: wholeNumber(1, MAX_RUN_PAGE).default(20),
      offset: wholeNumber(0, MAX_RUN_POSTS).default(0),
    }),
    output: z.object({ posts: z.array(runPost), total: z.int() }),
  },
  'POST /api/runs/:id/schedule': {
    summary: "Save a run's next unsaved posts. Call again until none is left",
    ...ofOwn,
    body: z.object({
      includeFlagged: z.boolean().default(false),
      moveOverdue: z.boolean().default(false).describe("Move posts whose time has passed to the run's end."),
      skip: z.int().min(0).max(MAX_RUN_POSTS).default(0).describe('How many earlier calls refused.'),
    }),
    output: z.object({
      scheduled: z.int(),
      unapproved: z.int().describe('Those of the scheduled that wait for approval.'),
      drafts: z.int(),
      refused: z.array(z.string()),
      left: z.int(),
    }),
  },
  'PUT /api/generated-posts/:id': {
    summary: 'Change the given parts of a generated post that is not saved yet',
    ...ofOwn,
    body: z.object({
      text: postText.optional(),
      scheduledTime: timeInput,
      media: z.array(id).max(50).optional(),
      channelIds,
      options: postOptions.optional(),
      dropped: z.boolean().optional(),
      checked: z.boolean().optional().describe('True clears its flags.'),
    }),
    output: runPost,
  },
  'POST /api/generated-posts/:id/revise': {
    summary: 'Regenerate, shorten or translate a post, or change its tone. Regenerating counts as an AI post',
    ...ofOwn,
    body: z.object({ change, useTemplates }),
    output: runPost,
  },
  'POST /api/generated-posts/:id/share-settings': {
    summary: "Give a post's accounts and settings to the run's other unsaved posts on its platform",
    ...ofOwn,
    output: done,
  },
} as const satisfies Routes;
