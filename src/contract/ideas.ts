import { z } from 'zod';
import { PRODUCT_LENGTHS } from '../domain/brand/products.ts';
import { MAX_BRIEF_PHOTOS, MAX_INSTRUCTION_LENGTH } from '../domain/planning/brief.ts';
import { TOPIC_KINDS } from '../domain/writing/topic.ts';
import { byId, done, id } from './fields.ts';
import { runPost, useTemplates } from './generation.ts';
import { postOptions } from './post-options.ts';
import { channelIds, postText, timeInput } from './posts.ts';
import type { Routes } from './route.ts';
import { change, line, MAX_DETAILS, run, runIdea } from './runs.ts';

export const ideaRoutes = {
  'PUT /api/topics/:id': {
    summary:
      "Correct the given parts of a run's topic. Its unsaved posts follow in the background, at no cost",
    access: 'contributor',
    scope: 'publish',
    params: byId,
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
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({
      scheduledTime: timeInput,
      media: z.array(id).max(50).optional(),
      dropped: z.boolean().optional(),
    }),
    output: runIdea,
  },
  'POST /api/ideas/:id/revise': {
    summary: 'Regenerate, shorten or translate an idea on all its networks, or change its tone',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({ change, useTemplates }),
    output: runIdea,
  },
  'POST /api/ideas/:id/schedule': {
    summary: 'Save one idea as one post. A network that is not ready is kept as a draft of its own',
    access: 'contributor',
    scope: 'publish',
    params: byId,
    output: runIdea,
  },
  'PUT /api/generated-posts/:id': {
    summary: 'Change the given parts of a generated post that is not saved yet',
    access: 'contributor',
    scope: 'draft',
    params: byId,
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
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({ change, useTemplates }),
    output: runPost,
  },
  'POST /api/generated-posts/:id/share-settings': {
    summary: "Give a post's accounts and settings to the run's other unsaved posts on its platform",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: done,
  },
} as const satisfies Routes;
