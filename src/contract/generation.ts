import { z } from 'zod';
import { LANGUAGES } from '../domain/brand/brand.ts';
import { PRODUCT_LENGTHS } from '../domain/brand/products.ts';
import {
  DEFAULT_POSTS_PER_DAY,
  MAX_BRIEF_PHOTOS,
  MAX_BRIEF_PRODUCTS,
  MAX_CTA_LENGTH,
  MAX_INSTRUCTION_LENGTH,
  MAX_POSTS_PER_CALL,
  MAX_POSTS_PER_DAY,
  POST_TYPES,
  SPACINGS,
  TONES,
} from '../domain/planning/brief.ts';
import { PHASES } from '../domain/writing/idea.ts';
import { ANGLES } from '../domain/writing/idea.ts';
import { TOPIC_KINDS } from '../domain/writing/topic.ts';
import { blankable, done, id, instant, network, optionalText, platforms, wholeNumber } from './fields.ts';
import { mediaItem, mediaReferences } from './media.ts';
import { postOptions } from './post-options.ts';
import { timeInput } from './posts.ts';
import type { Routes } from './route.ts';

export const generatedPost = z.object({
  id,
  platform: z.string(),
  network,
  text: z.string(),
  type: z.enum(POST_TYPES),
  hashtags: z.array(z.string()),
  cta: z.string().describe('The one that was asked for, or the default. The text need not hold it.'),
  media: z.string().nullable().describe("The first attachment's URL."),
  attachments: z.array(mediaItem),
  scheduledTime: instant,
  repeat: z.boolean(),
  angle: z.enum(ANGLES),
  flags: z
    .array(z.object({ text: z.string(), message: z.string() }))
    .describe('What to check before it goes out.'),
});

export const writerLabel = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('templates') }),
  z.object({ kind: z.literal('ai'), model: z.string() }),
]);
export type WriterLabel = z.infer<typeof writerLabel>;

export const runPost = generatedPost.extend({
  ideaId: id,
  writer: writerLabel,
  channelIds: z.array(id).describe("Empty: the platform's first connected account."),
  options: postOptions,
  dropped: z.boolean(),
  saved: z.enum(['scheduled', 'held', 'unapproved', 'draft', 'published', 'cancelled', 'deleted']).nullable(),
  phase: z.enum(PHASES).nullable().describe('Its part in a campaign.'),
  problem: z.string().nullable().describe('Why it could not be scheduled.'),
});

const perDay = `Posts per day must be a whole number from 1 to ${MAX_POSTS_PER_DAY}.`;
const perCall = `count must be a whole number from 1 to ${MAX_POSTS_PER_CALL}.`;
export const useTemplates = z
  .boolean()
  .default(false)
  .describe('Write from templates although a model is set.');

export const topic = z.object({
  kind: z.enum(TOPIC_KINDS),
  name: z.string().describe('The product, event or job. Empty if none was made out.'),
  price: z.string(),
  date: z.iso.date().nullable().describe("An event's day, a deadline, or the last day of an offer's price."),
  place: z.string(),
  phone: z.string(),
  details: z.array(z.string()),
  words: z.string().describe('The part of the brief that it was read from.'),
});

const instruction = optionalText('Post instructions', MAX_INSTRUCTION_LENGTH);

export const generationRequest = z.object({
  instruction,
  productIds: z
    .array(id)
    .max(MAX_BRIEF_PRODUCTS, `A request can name at most ${MAX_BRIEF_PRODUCTS} products.`)
    .default([])
    .describe('Each is a topic, with its own photos.'),
  photos: z
    .array(
      z.object({
        mediaId: id,
        name: optionalText('The name of a product', PRODUCT_LENGTHS.name),
        price: optionalText('A price', PRODUCT_LENGTHS.price),
      }),
    )
    .max(MAX_BRIEF_PHOTOS, `A request can have at most ${MAX_BRIEF_PHOTOS} photos.`)
    .default([])
    .describe('Files of the gallery. Those with a name become products, and one name can have several.'),
  platforms,
  postType: blankable(z.enum(POST_TYPES)),
  tone: blankable(z.enum(TONES)),
  hashtags: z
    .union(
      [z.string().max(500), z.array(z.string().max(100)).max(30)],
      'Hashtags can be at most 500 characters.',
    )
    .nullish(),
  cta: optionalText('Call to action', MAX_CTA_LENGTH),
  mediaOption: blankable(z.enum(['auto', 'manual'])),
  selectedMedia: mediaReferences,
  postsPerDay: wholeNumber(1, MAX_POSTS_PER_DAY, perDay).default(DEFAULT_POSTS_PER_DAY),
  spacing: z.enum(SPACINGS).default('best'),
  startTime: timeInput,
  language: blankable(z.enum(LANGUAGES)).describe("Default: the brand's."),
  orderLink: z.boolean().default(false).describe('Set `options.orderLink` on the posts that sell something.'),
  aiPictures: z.boolean().default(false).describe('Have the image model make pictures, where one is set.'),
});
export type GenerationRequest = z.output<typeof generationRequest>;

export const generationRoutes = {
  'POST /api/products/suggest': {
    summary: 'Have a model that sees name the product in a photo. A file without alt text is given some',
    access: 'contributor',
    scope: 'draft',
    body: z.object({ mediaId: id }),
    output: z.object({ name: z.string(), altText: z.string() }).describe('Both are empty if no model sees.'),
  },
  'POST /api/writer/warm': {
    summary: 'Have the built-in model load while a brief is being typed',
    access: 'contributor',
    scope: 'draft',
    output: done,
  },
  'POST /api/briefs/read': {
    summary: 'Say what a brief is about, as topics. Stores nothing, and uses no allowance',
    access: 'contributor',
    scope: 'draft',
    body: z.object({ instruction, useTemplates }),
    output: z.object({ topics: z.array(topic) }),
  },
  'POST /api/generate-posts': {
    summary: 'Write posts. Nothing is scheduled until each is saved',
    access: 'contributor',
    scope: 'draft',
    body: generationRequest.extend({
      count: z
        .int(perCall)
        .min(1, perCall)
        .max(MAX_POSTS_PER_CALL, perCall)
        .optional()
        .describe('Shared among the platforms. Default: one each.'),
      runId: id.optional().describe('Continues an earlier call: new texts, in the slots that follow.'),
      allowRepeats: z
        .boolean()
        .default(false)
        .describe('When the writer runs out, repeat posts. Never on X.'),
      useTemplates,
    }),
    output: z.object({
      posts: z.array(runPost),
      runId: id,
      writer: writerLabel,
      shortfalls: z
        .array(z.object({ network, reason: z.string() }))
        .describe('Platforms that got fewer posts than were asked for.'),
    }),
  },
} as const satisfies Routes;
