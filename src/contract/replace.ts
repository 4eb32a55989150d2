import { z } from 'zod';
import { MAX_FIND_LENGTH, MAX_REPLACED_POSTS, MAX_REPLACEMENT_LENGTH } from '../domain/posts/replace.ts';
import { chosenPosts, done, id, instant, outlet } from './fields.ts';
import type { Routes } from './route.ts';

const nothingToFind = 'Type the words to find.';

const search = z.object({
  find: z
    .string(nothingToFind)
    .max(MAX_FIND_LENGTH, `The words to find can be at most ${MAX_FIND_LENGTH} characters.`)
    .refine((words) => words.trim() !== '', nothingToFind)
    .describe('Plain text, never a pattern.'),
  replace: z
    .string('Say what to put in their place, even nothing.')
    .max(MAX_REPLACEMENT_LENGTH, `The new words can be at most ${MAX_REPLACEMENT_LENGTH} characters.`),
  matchCase: z.boolean().default(false),
  wholeWords: z.boolean().default(true).describe('Leaves "500" alone in "2,500", and "sale" in "wholesale".'),
});

const match = z.object({
  id,
  version: z.int(),
  scheduledTime: instant,
  networks: z.array(outlet),
  excerpt: z
    .object({ lead: z.string(), found: z.string(), put: z.string(), tail: z.string() })
    .describe('The first replacement, with the words around it.'),
  places: z.int().describe('The most replacements for any one account.'),
  onPoster: z.boolean(),
  problem: z.string().nullable().describe('Why it cannot be changed.'),
  warning: z.string().nullable().describe('What changing it leads to.'),
});
export type Match = z.infer<typeof match>;

export const replaceRoutes = {
  'POST /api/posts/replace/preview': {
    summary: 'The waiting posts that a replacement would change, soonest first. Nothing is changed',
    access: 'contributor',
    scope: 'draft',
    body: search,
    output: z.object({
      posts: z.array(match),
      total: z.int().describe(`Only the first ${MAX_REPLACED_POSTS} are listed.`),
    }),
  },
  'POST /api/posts/replace': {
    summary: 'Replace words in waiting posts and on their posters',
    access: 'contributor',
    scope: 'publish',
    body: search.extend({
      posts: chosenPosts(z.object({ id, version: z.int() }), MAX_REPLACED_POSTS).describe(
        'From the preview. One that has been edited or sent since is skipped.',
      ),
    }),
    output: done.extend({
      updated: z.int(),
      skipped: z.int(),
      held: z.int().describe('Updated posts that are held as `stale`.'),
      changeId: id.nullable().describe('For POST /api/changes/:id/undo. Null for a contributor.'),
    }),
  },
} as const satisfies Routes;
