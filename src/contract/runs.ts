import { z } from 'zod';
import { DEFAULT_PERIOD_DAYS, MAX_PERIOD_DAYS, PLANS, POST_TYPES } from '../domain/planning/brief.ts';
import { MAX_RUN_PAGE, MAX_RUN_POSTS, RUN_FILTERS, STOP_KINDS } from '../domain/planning/runs.ts';
import { ANGLES, PHASES } from '../domain/writing/idea.ts';
import { TOPIC_KINDS } from '../domain/writing/topic.ts';
import { rewording } from './composer.ts';
import { blankable, byId, done, id, instant, network, wholeNumber } from './fields.ts';
import { runPost, generationRequest, topic, useTemplates, writerLabel } from './generation.ts';
import { mediaItem } from './media.ts';
import { channelIds } from './posts.ts';
import type { Routes } from './route.ts';

export type RunPost = z.infer<typeof runPost>;

export const runIdea = z.object({
  id,
  title: z.string().describe('What it is about, in a few words.'),
  kind: z.enum(TOPIC_KINDS),
  angle: z.enum(ANGLES),
  phase: z.enum(PHASES).nullable(),
  scheduledTime: instant,
  attachments: z.array(mediaItem),
  wordings: z.array(runPost).describe('One for each network. A dropped one is not ticked.'),
});
export type RunIdea = z.infer<typeof runIdea>;

const runTopic = topic.extend({ id, productId: id.nullable(), photos: z.array(mediaItem) });
export type RunTopic = z.infer<typeof runTopic>;

const runSummary = z.object({ id, topic: z.string(), createdAt: instant, writing: z.boolean() });

export const run = runSummary.extend({
  campaignId: id.nullable(),
  authorId: id.nullable(),
  plan: z.enum(PLANS),
  instruction: z.string(),
  topics: z.array(runTopic).describe('What was understood. Empty until a model has read the brief.'),
  photos: z.array(mediaItem).describe("All of the brief's photos, those that are in no topic too."),
  ideas: z
    .object({
      planned: z.int(),
      waiting: z.int(),
      failed: z.int(),
      unsaved: z.int(),
      saved: z.int(),
      dropped: z.int(),
      attention: z.int(),
      spare: z.int().describe('Days of the plan that stay empty, since the brief has no more to say.'),
    })
    .describe('`counts` by ideas, each of which is one AI post however many networks it is worded for.'),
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

export const change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('regenerate') }),
  ...rewording.options,
]);
export type TextChange = z.infer<typeof change>;

const period = `The schedule period must be a whole number of days from 1 to ${MAX_PERIOD_DAYS}.`;
export const MAX_DETAILS = 60;
export const line = (label: string, most: number) =>
  z.string().trim().max(most, `${label} can be at most ${most} characters.`).optional();
const page = {
  show: z.enum(RUN_FILTERS).default('all').describe('`all` leaves out the dropped ones.'),
  network: network.optional(),
  type: z.enum(POST_TYPES).optional(),
  limit: wholeNumber(1, MAX_RUN_PAGE).default(20),
  offset: wholeNumber(0, MAX_RUN_POSTS).default(0),
};

export const runRoutes = {
  'POST /api/runs': {
    summary: 'Write a plan of posts in the background',
    access: 'contributor',
    scope: 'draft',
    body: generationRequest.extend({
      plan: z.enum(PLANS).default('custom').describe('`custom` is `postsPerDay` for `days`.'),
      startDate: blankable(z.iso.date('The start date must be a date, like 2027-01-05.')).describe(
        'Default: today. `startTime` outweighs it.',
      ),
      channelIds: channelIds.default([]).describe("Default: each platform's first connected account."),
      idempotencyKey: z
        .string()
        .min(1)
        .max(200)
        .optional()
        .describe('Asking twice with one key makes one run.'),
      days: wholeNumber(1, MAX_PERIOD_DAYS, period).default(DEFAULT_PERIOD_DAYS),
      preview: z
        .boolean()
        .default(false)
        .describe('Write one post for each platform, then wait for `resume`.'),
      useTemplates,
    }),
    output: run,
  },
  'POST /api/products/:id/fill-gaps': {
    summary:
      "Write about the products in stock, for the times and accounts of a sold-out product's held posts",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: run,
  },
  'GET /api/runs': {
    summary: 'List the latest runs outside campaigns',
    access: 'viewer',
    scope: 'read',
    output: z.array(runSummary),
  },
  'GET /api/runs/:id': {
    summary: "A run's progress",
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: run,
  },
  'DELETE /api/runs/:id': {
    summary: 'Discard a run. Posts saved from it stay',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: done,
  },
  'POST /api/runs/:id/cancel': {
    summary: 'Stop writing, and keep what is written',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: run,
  },
  'POST /api/runs/:id/resume': {
    summary: 'Write every post of a run that is not written yet, failed ones included',
    access: 'contributor',
    scope: 'draft',
    params: byId,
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
    access: 'viewer',
    scope: 'read',
    params: byId,
    query: z.object(page),
    output: z.object({ posts: z.array(runPost), total: z.int() }),
  },
  'GET /api/runs/:id/ideas': {
    summary: "A page of a run's written ideas, each with its wording for every network",
    access: 'viewer',
    scope: 'read',
    params: byId,
    query: z.object(page),
    output: z.object({ ideas: z.array(runIdea), total: z.int() }),
  },
  'GET /api/runs/:id/schedule': {
    summary: 'What scheduling a run would send, and when',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.array(
      z.object({
        ideaId: id,
        title: z.string(),
        scheduledTime: instant,
        networks: z.array(network),
        drafts: z.array(network).describe('Those of them that lack an account, a video or a choice.'),
        timing: z.enum(['later', 'now', 'overdue']),
        flagged: z.boolean(),
      }),
    ),
  },
  'POST /api/runs/:id/schedule': {
    summary: "Save a run's next unsaved ideas, each as one post. Call again until none is left",
    access: 'contributor',
    scope: 'publish',
    params: byId,
    body: z.object({
      includeFlagged: z.boolean().default(false),
      moveOverdue: z.boolean().default(false).describe("Move posts whose time has passed to the run's end."),
      moveDue: z
        .boolean()
        .default(false)
        .describe('Move posts that would go out at once to the next free slot.'),
      needsApproval: z
        .boolean()
        .default(false)
        .describe('Hold each post for approval from the moment that it is saved.'),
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
} as const satisfies Routes;
