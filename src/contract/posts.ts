import { z } from 'zod';
import { POST_TYPES } from '../domain/brief.ts';
import { DELIVERY_STATES, HOLDS, POST_STATUSES } from '../domain/delivery.ts';
import { blankable, byId, done, id, instant, network, platform } from './fields.ts';
import { mediaItem, mediaReferences } from './media.ts';
import type { Routes } from './route.ts';

const MAX_TEXT_LENGTH = 70_000;

export const timeInput = blankable(z.string().max(40)).describe(
  "An ISO date and time. Without an offset it is read in the workspace's zone.",
);

const delivery = z.object({
  id,
  network,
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
  sandbox: z.boolean(),
});
export type DeliveryView = z.infer<typeof delivery>;

const post = z.object({
  id,
  _id: id,
  postText: z.string(),
  type: z.enum(POST_TYPES),
  platforms: z.array(z.string()),
  scheduledTime: instant,
  posted: z.boolean().describe('True once every delivery is published.'),
  status: z.enum(POST_STATUSES),
  media: z.array(mediaItem),
  deliveries: z.array(delivery),
});
export type PostView = z.infer<typeof post>;

const changed = done.extend({ post });

export const postRoutes = {
  'POST /api/save-post': {
    summary: 'Schedule a post. With no account connected for its platform it is kept as a draft',
    access: 'user',
    body: z.object({
      platform: platform.optional(),
      channelIds: z.array(id).max(50).optional().describe("Default: the platform's first connected account."),
      text: z
        .string('The post needs a text, even an empty one.')
        .max(MAX_TEXT_LENGTH, `The text can be at most ${MAX_TEXT_LENGTH.toLocaleString('en')} characters.`)
        .describe('Published exactly as given: hashtags and the call to action belong in it.'),
      type: blankable(z.enum(POST_TYPES)),
      media: mediaReferences,
      scheduledTime: timeInput,
      idempotencyKey: z
        .string()
        .min(1)
        .max(100)
        .optional()
        .describe('Saving twice with one key makes one post.'),
    }),
    output: changed,
  },
  'GET /api/posts/scheduled': {
    summary: 'List posts: those still to go out, soonest first, then the rest, newest first',
    access: 'user',
    query: z.object({
      limit: z.coerce.number<number>().int().min(1).max(1000).default(1000),
      offset: z.coerce.number<number>().int().min(0).max(1_000_000).default(0),
    }),
    output: z.array(post),
  },
  'POST /api/posts/execute/:id': {
    summary: 'Publish whatever is due of a post. Safe to repeat',
    access: 'user',
    params: byId,
    output: changed,
  },
  'POST /api/posts/:id/schedule': {
    summary:
      'Give the unsent deliveries of a post a new time, or send them now. Published ones are left alone',
    access: 'user',
    params: byId,
    body: z.object({ scheduledTime: timeInput }),
    output: changed,
  },
  'POST /api/posts/:id/cancel': {
    summary: 'Cancel the unsent deliveries of a post',
    access: 'user',
    params: byId,
    output: changed,
  },
  'POST /api/deliveries/:id/resolve': {
    summary: 'Settle an unconfirmed delivery after looking on the network',
    access: 'user',
    params: byId,
    body: z.object({ verdict: z.enum(['it-is-there', 'send-again']) }),
    output: changed,
  },
} as const satisfies Routes;
