import { z } from 'zod';
import { PRODUCT_LENGTHS } from '../domain/brand/products.ts';
import {
  DEFAULT_PERIOD_DAYS,
  MAX_BRIEF_PHOTOS,
  MAX_INSTRUCTION_LENGTH,
  MAX_PERIOD_DAYS,
  PLANS,
  POST_TYPES,
} from '../domain/planning/brief.ts';
import { MAX_RUN_PAGE, MAX_RUN_POSTS, RUN_FILTERS, STOP_KINDS } from '../domain/planning/runs.ts';
import { ANGLES, PHASES } from '../domain/writing/idea.ts';
import { TOPIC_KINDS } from '../domain/writing/topic.ts';
import { rewording } from './composer.ts';
import { blankable, byId, done, id, instant, network, wholeNumber } from './fields.ts';
import { runPost, generationRequest, topic, useTemplates, writerLabel } from './generation.ts';
import { mediaItem } from './media.ts';
import { postOptions } from './post-options.ts';
import { channelIds, postText, timeInput } from './posts.ts';
import type { Routes } from './route.ts';

export type RunPost = z.infer<typeof runPost>;

const runIdea = z.object({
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

const run = runSummary.extend({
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

const change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('regenerate') }),
  ...rewording.options,
]);
export type TextChange = z.infer<typeof change>;

const period = `The schedule period must be a whole number of days from 1 to ${MAX_PERIOD_DAYS}.`;
const MAX_DETAILS = 60;
const line = (label: string, most: number) =>
  z.string().trim().max(most, `${label} can be at most ${most} characters.`).optional();
const page = {
  show: z.enum(RUN_FILTERS).default('all').describe('`all` leaves out the dropped ones.'),
  network: network.optional(),
  type: z.enum(POST_TYPES).optional(),
  limit: wholeNumber(1, MAX_RUN_PAGE).default(20),
  offset: wholeNumber(0, MAX_RUN_POSTS).default(0),
};

const forContributors = { access: 'contributor', params: byId } as const;

export const runRoutes = {
  'POST /api/runs': {
    summary: 'Write a plan of posts in the background',
    access: 'contributor',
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
    ...forContributors,
    output: run,
  },
  'GET /api/runs': {
    summary: 'List the latest runs outside campaigns',
    access: 'viewer',
    output: z.array(runSummary),
  },
  'GET /api/runs/:id': { summary: "A run's progress", access: 'viewer', params: byId, output: run },
  'DELETE /api/runs/:id': {
    summary: 'Discard a run. Posts saved from it stay',
    ...forContributors,
    output: done,
  },
  'POST /api/runs/:id/cancel': {
    summary: 'Stop writing, and keep what is written',
    ...forContributors,
    output: run,
  },
  'POST /api/runs/:id/resume': {
    summary: 'Write every post of a run that is not written yet, failed ones included',
    ...forContributors,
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
    params: byId,
    query: z.object(page),
    output: z.object({ posts: z.array(runPost), total: z.int() }),
  },
  'GET /api/runs/:id/ideas': {
    summary: "A page of a run's written ideas, each with its wording for every network",
    access: 'viewer',
    params: byId,
    query: z.object(page),
    output: z.object({ ideas: z.array(runIdea), total: z.int() }),
  },
  'GET /api/runs/:id/schedule': {
    summary: 'What scheduling a run would send, and when',
    access: 'viewer',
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
    ...forContributors,
    body: z.object({
      includeFlagged: z.boolean().default(false),
      moveOverdue: z.boolean().default(false).describe("Move posts whose time has passed to the run's end."),
      moveDue: z
        .boolean()
        .default(false)
        .describe('Move posts that would go out at once to the next free slot.'),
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
  'PUT /api/topics/:id': {
    summary:
      "Correct the given parts of a run's topic. Its unsaved posts follow in the background, at no cost",
    ...forContributors,
    body: z.object({
      kind: z.enum(TOPIC_KINDS).optional(),
      name: line('The name', PRODUCT_LENGTHS.name),
      price: line('The price', PRODUCT_LENGTHS.price),
      date: z.iso.date('The date must be a date, like 2027-01-05.').nullable().optional(),
      details: z
        .array(z.string().trim().max(MAX_INSTRUCTION_LENGTH))
        .max(MAX_DETAILS, `A topic can have at most ${MAX_DETAILS} lines.`)
        .refine(
          (lines) => lines.join('').length <= MAX_INSTRUCTION_LENGTH,
          'Its lines can be at most 2,000 characters in all.',
        )
        .optional()
        .describe('They replace all else that the brief said of it.'),
      mediaIds: z.array(id).max(MAX_BRIEF_PHOTOS).optional().describe("They leave the run's other topics."),
    }),
    output: run,
  },
  'PUT /api/ideas/:id': {
    summary: 'Change the time or the picture of an unsaved idea on all its networks, or drop it',
    ...forContributors,
    body: z.object({
      scheduledTime: timeInput,
      media: z.array(id).max(50).optional(),
      dropped: z.boolean().optional(),
    }),
    output: runIdea,
  },
  'POST /api/ideas/:id/revise': {
    summary: 'Regenerate, shorten or translate an idea on all its networks, or change its tone',
    ...forContributors,
    body: z.object({ change, useTemplates }),
    output: runIdea,
  },
  'POST /api/ideas/:id/schedule': {
    summary: 'Save one idea as one post. A network that is not ready is kept as a draft of its own',
    ...forContributors,
    output: runIdea,
  },
  'PUT /api/generated-posts/:id': {
    summary: 'Change the given parts of a generated post that is not saved yet',
    ...forContributors,
    body: z.object({
      text: postText.optional(),
      scheduledTime: timeInput,
      media: z.array(id).max(50).optional(),
      channelIds,
      options: postOptions.optional(),
      dropped: z.boolean().optional(),
      checked: z.boolean().optional().describe('True clears its flags.'),
    }),
    output: runPost.extend({
      idea: runIdea.nullable().describe('Set if its poster and other wordings followed an edited figure.'),
    }),
  },
  'POST /api/generated-posts/:id/revise': {
    summary: 'Regenerate, shorten or translate a post, or change its tone. Regenerating counts as an AI post',
    ...forContributors,
    body: z.object({ change, useTemplates }),
    output: runPost,
  },
  'POST /api/generated-posts/:id/share-settings': {
    summary: "Give a post's accounts and settings to the run's other unsaved posts on its platform",
    ...forContributors,
    output: done,
  },
} as const satisfies Routes;
