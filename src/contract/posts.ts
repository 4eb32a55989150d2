import { z } from 'zod';
import { POST_TYPES } from '../domain/planning/brief.ts';
import { APPROVALS } from '../domain/posts/approval.ts';
import { DELIVERY_STATES, HOLDS, OUTCOMES, POST_FILTERS, POST_STATUSES } from '../domain/posts/delivery.ts';
import { productIds, staleView } from './facts.ts';
import { blankable, byId, day, done, id, instant, offset, outlet, platform, wholeNumber } from './fields.ts';
import { mediaItem, mediaReferences } from './media.ts';
import { postOptions } from './post-options.ts';
import type { Routes } from './route.ts';

export const MAX_TEXT_LENGTH = 70_000;
export const MAX_CHANNELS = 50;
const MAX_BULK = 100;

export const timeInput = blankable(z.string().max(40)).describe(
  "An ISO date and time, or `now`. Without an offset it is read in the workspace's zone.",
);

const delivery = z.object({
  id,
  network: outlet,
  channelId: id.nullable(),
  channelName: z.string().nullable(),
  state: z.enum(DELIVERY_STATES),
  holds: z.array(z.enum(HOLDS)),
  scheduledTime: instant,
  nextAttemptAt: instant.nullable(),
  attempts: z.int(),
  publishedAt: instant.nullable(),
  late: z.boolean(),
  remoteId: z.string().nullable(),
  url: z.string().nullable().describe('The post on its network; while unconfirmed, the account to look at.'),
  problem: z.string().nullable(),
  warning: z.string().nullable().describe('The post will not go out, or did not, quite as asked.'),
  sandbox: z.boolean(),
  text: z.string().nullable().describe("Null where the post's text applies."),
  orderLine: z.string().nullable().describe('The line with its order link, which was sent under the text.'),
  media: z.array(mediaItem).nullable().describe("Null where the post's media applies."),
  options: postOptions,
  editable: z.boolean().describe('False once any of it is, or may be, on the network.'),
  mendable: z
    .enum(['thread', 'comment'])
    .nullable()
    .describe('What can still be changed and sent, though the post is on the network.'),
  partsPublished: z.int(),
  partCount: z.int(),
  log: z.array(z.object({ at: instant, outcome: z.enum(OUTCOMES), detail: z.string().nullable() })),
});
export type DeliveryView = z.infer<typeof delivery>;

export const post = z.object({
  id,
  _id: id,
  version: z.int(),
  postText: z.string(),
  type: z.enum(POST_TYPES),
  platforms: z.array(z.string()),
  scheduledTime: instant,
  posted: z.boolean().describe('True once every delivery is published, apart from any deleted since.'),
  status: z.enum(POST_STATUSES),
  approval: z.enum(APPROVALS).nullable().describe('Null where none is needed.'),
  authorId: id.nullable(),
  media: z.array(mediaItem),
  productIds: z.array(id),
  deliveries: z.array(delivery),
});
export type PostView = z.infer<typeof post>;

export const changed = done.extend({ post });

export const postText = z
  .string('The post needs a text, even an empty one.')
  .max(MAX_TEXT_LENGTH, `The text can be at most ${MAX_TEXT_LENGTH.toLocaleString('en')} characters.`)
  .describe('Published exactly as given: hashtags and the call to action belong in it.');
export const channelIds = z.array(id).max(MAX_CHANNELS).optional();
const variant = z.object({
  channelId: id,
  text: postText.optional(),
  media: z.array(z.string().max(500)).max(50).optional(),
  options: postOptions.optional(),
});
const content = {
  text: postText,
  media: mediaReferences,
  options: postOptions.nullish(),
  productIds: productIds.describe(
    'The products that it is about. It then follows their prices, and is held while one is sold out. An edit without it keeps them.',
  ),
  variants: z
    .array(variant)
    .max(MAX_CHANNELS)
    .optional()
    .describe("What differs on one account. Its options are laid over the post's."),
  draft: z
    .boolean()
    .optional()
    .describe('Keep it unscheduled. What a network would refuse is then noted, and not refused.'),
  needsApproval: z
    .boolean()
    .optional()
    .describe(
      'Hold it until it is approved. False is ignored from a contributor, and where the workspace requires approval. Waiving it needs the `publish` scope.',
    ),
};

const newPost = z.object({
  platform: platform.optional(),
  channelIds: channelIds.describe(
    "Default: the platform's first connected account, and a real one before a simulated one.",
  ),
  ...content,
  type: blankable(z.enum(POST_TYPES)),
  scheduledTime: timeInput,
});

const sentences = z.array(z.string());
const checkedAccount = z.object({
  channelId: id.nullable(),
  network: outlet,
  length: z.int().describe("By the network's own counting."),
  maxLength: z.int(),
  problems: sentences.describe('What keeps it from being scheduled, or would hold it.'),
  cautions: sentences.describe('It would go out all the same.'),
});

export const editedVersion = z.int('Say which version of the post this edit began from.');
const pause = z.object({ paused: z.boolean() });

export const postRoutes = {
  'POST /api/save-post': {
    summary:
      'Schedule a post. With no account connected for its platform, or with something missing, it is kept as a draft',
    access: 'contributor',
    scope: 'draft',
    body: newPost.extend({
      id: z.unknown().optional().describe("A generated post's id, if that is what is being saved."),
      idempotencyKey: z
        .string()
        .min(1)
        .max(100)
        .optional()
        .describe('Saving twice with one key makes one post.'),
    }),
    output: changed.extend({
      repeated: z.boolean().describe('The key was used before: this is that post, unchanged.'),
    }),
  },
  'POST /api/posts/check': {
    summary: 'Say what each account would make of a post. Nothing is stored',
    access: 'viewer',
    scope: 'read',
    body: newPost
      .omit({ draft: true, needsApproval: true, type: true })
      .extend({ except: id.optional().describe('The post that is being edited.') }),
    output: z.object({ ready: z.boolean(), accounts: z.array(checkedAccount) }),
  },
  'GET /api/posts/scheduled': {
    summary: 'List posts: those still to go out, soonest first, then the rest, newest first',
    access: 'viewer',
    scope: 'read',
    query: z.object({
      limit: wholeNumber(1, 1000).default(1000),
      offset,
      show: z.enum(POST_FILTERS).optional(),
      network: outlet.optional(),
      from: day.optional().describe("The first day, on the workspace's clocks."),
      to: day.optional().describe('The last day.'),
      search: z
        .string()
        .max(200, 'A search can be at most 200 characters.')
        .describe('Words that must all be in the text or title.')
        .optional(),
    }),
    output: z.array(post),
  },
  'GET /api/posts/:id': {
    summary: 'Read one post',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: post,
  },
  'POST /api/posts/execute/:id': {
    summary: 'Publish whatever is due of a post. Safe to repeat',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: changed,
  },
  'POST /api/posts/:id/schedule': {
    summary:
      'Give the unsent deliveries of a post a new time, or send them now. Published ones are left alone',
    access: 'contributor',
    scope: 'publish',
    params: byId,
    body: z.object({ scheduledTime: timeInput }),
    output: changed,
  },
  'PUT /api/posts/:id': {
    summary: "Replace the content of a post's unsent deliveries. What has gone out is left alone",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({
      version: editedVersion,
      channelIds: channelIds.describe('The accounts that it is still to go to. Default: the same ones.'),
      ...content,
      variants: z
        .array(z.union([variant, variant.omit({ channelId: true }).extend({ network: outlet })]))
        .max(MAX_CHANNELS)
        .optional()
        .describe(
          "What differs on one account. One with a `network` is for that network's drafts without an account, and keeps them.",
        ),
      scheduledTime: timeInput.describe(
        'Also schedules it. Default: each delivery keeps its state and time.',
      ),
    }),
    output: changed,
  },
  'POST /api/posts/:id/retry': {
    summary: 'Send the failed deliveries of a post again, and no others',
    access: 'contributor',
    scope: 'publish',
    params: byId,
    output: changed,
  },
  'GET /api/posts/:id/stale': {
    summary: 'What a post states that is no longer true, and how mending would reword it',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: staleView,
  },
  'POST /api/posts/:id/mend': {
    summary: "Reword a post and its posters to today's facts",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: changed,
  },
  'POST /api/posts/:id/send-anyway': {
    summary: 'Let a post that is held as stale go out as it is',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: changed,
  },
  'POST /api/posts/:id/duplicate': {
    summary: 'Copy a post as a draft',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: changed,
  },
  'POST /api/posts/bulk': {
    summary: 'Do one thing to many posts. Each succeeds or is refused by itself',
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      ids: z
        .array(id)
        .min(1, 'Choose at least one post.')
        .max(MAX_BULK, `Choose at most ${MAX_BULK} posts at a time.`),
      action: z
        .enum(['schedule', 'schedule-drafts', 'retry', 'cancel', 'duplicate', 'mend'])
        .describe('`schedule-drafts` schedules each draft at the time that it has.'),
      scheduledTime: timeInput.describe('For `schedule`, which leaves cancelled posts alone. Default: now.'),
      seen: z
        .array(z.object({ id, version: z.int() }))
        .max(MAX_BULK)
        .default([])
        .describe('For `schedule-drafts`. A draft that has changed since this version is refused.'),
    }),
    output: done.extend({ changed: z.array(id), refused: z.array(z.object({ id, message: z.string() })) }),
  },
  'GET /api/posts/pause': {
    summary: "Whether the workspace's posting is paused",
    access: 'viewer',
    scope: 'read',
    output: pause,
  },
  'PUT /api/posts/pause': {
    summary: 'Pause or resume all posting of the workspace',
    access: 'editor',
    scope: 'publish',
    body: pause,
    output: done.extend(pause.shape),
  },
  'POST /api/posts/:id/cancel': {
    summary: 'Cancel the unsent deliveries of a post',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: changed,
  },
} as const satisfies Routes;
