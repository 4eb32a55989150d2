import { z } from 'zod';
import { byId } from './fields.ts';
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
} as const satisfies Routes;
