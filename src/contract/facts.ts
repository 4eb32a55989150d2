import { z } from 'zod';
import { id } from './fields.ts';

const MAX_POST_PRODUCTS = 50;

export const productIds = z
  .array(id, 'productIds must be a list of ids.')
  .max(MAX_POST_PRODUCTS, `A post can name at most ${MAX_POST_PRODUCTS} products.`)
  .optional();

/** What a change of a product or of the brand does to the posts that wait. */
export const factEffect = z.object({
  updated: z.int().describe('Waiting posts that are reworded, with their posters.'),
  held: z.int().describe('Waiting posts that cannot be reworded safely, and are held as `stale`.'),
  toApprove: z.int().describe('Updated posts that had been approved, and need approval again.'),
  example: z.object({ before: z.string(), after: z.string() }).nullable(),
});
export type FactEffect = z.infer<typeof factEffect>;

export const factOutcome = factEffect.extend({
  changeId: id.nullable().describe('For POST /api/changes/:id/undo. Null if no waiting post was affected.'),
});
export type FactOutcome = z.infer<typeof factOutcome>;

export const staleView = z.object({
  reasons: z.array(z.string()).describe('Empty if all that it states is true.'),
  mended: z.string().nullable().describe('Its text as mending would leave it. Null if it cannot be mended.'),
});
export type StaleView = z.infer<typeof staleView>;
