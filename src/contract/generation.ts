import { z } from 'zod';
import { LANGUAGES } from '../domain/brand.ts';
import {
  DEFAULT_POSTS_PER_DAY,
  MAX_CTA_LENGTH,
  MAX_INSTRUCTION_LENGTH,
  MAX_POSTS_PER_CALL,
  MAX_POSTS_PER_DAY,
  POST_TYPES,
  SPACINGS,
  TONES,
} from '../domain/brief.ts';
import { ANGLES } from '../domain/writing/idea.ts';
import { blankable, id, instant, network, optionalText, platforms, wholeNumber } from './fields.ts';
import { mediaItem, mediaReferences } from './media.ts';
import { timeInput } from './posts.ts';
import type { Routes } from './route.ts';

export const generatedPost = z.object({
  id,
  platform: z.string(),
  network,
  text: z.string(),
  type: z.enum(POST_TYPES),
  hashtags: z.array(z.string()),
  cta: z.string(),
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

const perDay = `Posts per day must be a whole number from 1 to ${MAX_POSTS_PER_DAY}.`;
const perCall = `count must be a whole number from 1 to ${MAX_POSTS_PER_CALL}.`;
export const useTemplates = z
  .boolean()
  .default(false)
  .describe('Write from templates although a model is set.');

export const generationRequest = z.object({
  instruction: optionalText('Post instructions', MAX_INSTRUCTION_LENGTH),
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
  aiPictures: z.boolean().default(false).describe('Have the image model make pictures, where one is set.'),
});
export type GenerationRequest = z.output<typeof generationRequest>;

export const generationRoutes = {
  'POST /api/generate-posts': {
    summary: 'Write posts. Nothing is scheduled until each is saved',
    access: 'user',
    role: 'contributor',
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
      posts: z.array(generatedPost),
      runId: id,
      writer: writerLabel,
      shortfalls: z
        .array(z.object({ network, reason: z.string() }))
        .describe('Platforms that got fewer posts than were asked for.'),
    }),
  },
} as const satisfies Routes;
