import { z } from 'zod';
import { LANGUAGES } from '../domain/brand/brand.ts';
import { MAX_FOLLOWED_LENGTH } from '../domain/media/limits.ts';
import { MAX_INSTRUCTION_LENGTH, TONES } from '../domain/planning/brief.ts';
import { DELIVERY_STATES } from '../domain/posts/delivery.ts';
import { MAX_SET_NAME, MAX_SET_TEXT } from '../domain/text/hashtag-sets.ts';
import { COMPARED_LENGTH, MOST_TEXTS } from '../domain/text/similarity.ts';
import { byId, done, id, instant, network, outlet, requiredText } from './fields.ts';
import { generatedPost, writerLabel } from './generation.ts';
import { mediaItem } from './media.ts';
import { MAX_CHANNELS } from './posts.ts';
import type { Routes } from './route.ts';

const hashtagSet = z.object({ id, name: z.string(), hashtags: z.array(z.string()) });
export type HashtagSet = z.infer<typeof hashtagSet>;

const similarPost = z.object({
  id,
  network: outlet,
  index: z.int().describe('Which of the given texts repeats it.'),
  text: z
    .string()
    .describe('The first 200 characters of its text, or of the part or comment that is repeated.'),
  state: z.enum(DELIVERY_STATES),
  scheduledTime: instant,
});
export type SimilarPost = z.infer<typeof similarPost>;

export const rewording = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shorten') }),
  z.object({ kind: z.literal('tone'), tone: z.enum(TONES) }),
  z.object({ kind: z.literal('translate'), language: z.enum(LANGUAGES) }),
]);
export type Rewording = z.infer<typeof rewording>;

const followedText = z.string().max(MAX_FOLLOWED_LENGTH);

export const composerRoutes = {
  'POST /api/posts/similar': {
    summary: 'Find posts, recent or still to go out, that these texts nearly repeat: one a network at most',
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      texts: z.array(z.object({ network: outlet, text: z.string().max(COMPARED_LENGTH) })).max(MOST_TEXTS),
      except: id.optional().describe('The post that is being edited.'),
    }),
    output: z.array(similarPost),
  },
  'POST /api/posts/follow-edit': {
    summary:
      "Carry an edit of a price, date or number to an unsaved post's other texts, and redraw its posters",
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      before: followedText,
      after: followedText,
      texts: z.array(followedText).max(MAX_CHANNELS).default([]),
      mediaIds: z.array(id).max(10).default([]),
    }),
    output: z.object({
      texts: z.array(z.string()),
      posters: z.array(z.object({ replaces: id, poster: mediaItem })),
    }),
  },
  'POST /api/rewrite': {
    summary: 'Shorten or translate a text, or change its tone. Nothing is saved, and no allowance is spent',
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      text: requiredText('A text to rewrite', MAX_INSTRUCTION_LENGTH),
      network: network.describe('The network whose limits the answer must meet.'),
      change: rewording,
    }),
    output: z.object({ text: z.string(), flags: generatedPost.shape.flags, writer: writerLabel }),
  },
  'GET /api/hashtag-sets': {
    summary: "List the workspace's saved hashtag sets, by name",
    access: 'viewer',
    scope: 'read',
    output: z.array(hashtagSet),
  },
  'POST /api/hashtag-sets': {
    summary: 'Save a set of hashtags. One of the same name, in any letter case, is replaced',
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      name: requiredText('The name', MAX_SET_NAME),
      hashtags: requiredText('The list of hashtags', MAX_SET_TEXT).describe(
        'Like "#honey #Nairobi", or "honey, raw honey".',
      ),
    }),
    output: hashtagSet,
  },
  'DELETE /api/hashtag-sets/:id': {
    summary: 'Delete a hashtag set',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: done,
  },
} as const satisfies Routes;
