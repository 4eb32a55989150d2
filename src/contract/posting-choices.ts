import { z } from 'zod';
import { byId, optionalText } from './fields.ts';
import type { Routes } from './route.ts';

const postingChoices = z.object({
  nickname: z.string(),
  privacyLevels: z.array(z.string()).describe("The values that a post's `options.privacy` may take."),
  commentsDisabled: z.boolean(),
  duetDisabled: z.boolean(),
  stitchDisabled: z.boolean(),
  maxVideoSeconds: z.number(),
});
export type PostingChoicesView = z.infer<typeof postingChoices>;

export const postingChoiceRoutes = {
  'GET /api/channels/:id/posting-choices': {
    summary: 'Ask the network what this account may choose for a post right now; 409 if it cannot post',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: postingChoices,
  },
  'GET /api/channels/:id/places': {
    summary: "Find places for a post's `options.place`",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    query: z.object({
      search: optionalText('search', 100).describe(
        "A name, or a Page's ID. Default: the account's own Page.",
      ),
    }),
    output: z.object({
      places: z.array(z.object({ page: z.string(), name: z.string(), address: z.string() })),
      searchRefused: z.boolean().describe('The network does not let this site search by name.'),
    }),
  },
} as const satisfies Routes;
