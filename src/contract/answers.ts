import { z } from 'zod';
import { MAX_DRAFTS, MAX_SAVED_REPLY_LENGTH } from '../domain/answers/limits.ts';
import { GAPS } from '../domain/answers/ready-answer.ts';
import { byId, done, id, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const draft = z.object({
  itemId: id,
  text: z.string().describe('Empty if the fixed wordings have no answer.'),
  private: z.boolean().describe('The way of replying for which it was worded.'),
  gaps: z.array(z.enum(GAPS)).describe('The facts that it lacked, which a person should check.'),
  productId: id.nullable().describe('The product that it is about, if there is just one.'),
  fillings: z
    .object({ product: z.string().nullable(), price: z.string().nullable(), link: z.string().nullable() })
    .describe('What `{product}`, `{price}` and `{link}` stand for in a saved reply.'),
});
export type AnswerDraft = z.infer<typeof draft>;

const savedReply = z.object({ id, text: z.string() });
export type SavedReply = z.infer<typeof savedReply>;

export const answerRoutes = {
  'POST /api/inbox/drafts': {
    summary: 'Draft an answer to each of these items from its product and the brand, with no model',
    access: 'editor',
    scope: 'inbox',
    body: z.object({ ids: z.array(id).max(MAX_DRAFTS, `Ask for at most ${MAX_DRAFTS} drafts at a time.`) }),
    output: z.object({ drafts: z.array(draft) }),
  },
  'POST /api/inbox/:id/draft': {
    summary: 'Draft an answer to one item. Nothing is sent',
    access: 'editor',
    scope: 'inbox',
    params: byId,
    body: z.object({
      productId: id.optional().describe("In place of its post's product."),
      private: z.boolean().optional(),
      useModel: z.boolean().optional().describe('Have the AI model word it, from the same facts.'),
    }),
    output: z.object({ draft, hasModel: z.boolean() }),
  },
  'GET /api/saved-replies': {
    summary: "List the workspace's saved replies, oldest first",
    access: 'viewer',
    scope: 'inbox',
    output: z.array(savedReply),
  },
  'POST /api/saved-replies': {
    summary: 'Save a reply for later use',
    access: 'editor',
    scope: 'inbox',
    body: z.object({ text: requiredText('A saved reply', MAX_SAVED_REPLY_LENGTH) }),
    output: savedReply,
  },
  'DELETE /api/saved-replies/:id': {
    summary: 'Delete a saved reply',
    access: 'editor',
    scope: 'inbox',
    params: byId,
    output: done,
  },
} as const satisfies Routes;
