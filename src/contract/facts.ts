import { z } from 'zod';
import { MAX_POST_PRODUCTS } from '../domain/brand/products.ts';
import { id } from './fields.ts';

export const productIds = z
  .array(id, 'productIds must be a list of ids.')
  .max(MAX_POST_PRODUCTS, `A post can name at most ${MAX_POST_PRODUCTS} products.`)
  .optional();

const rewording = z.object({ before: z.string(), after: z.string() });

/** What a change of a product or of the brand does to the posts that wait. */
export const factEffect = z.object({
  updated: z.int().describe('Waiting posts that are reworded, with their posters.'),
  held: z.int().describe('Waiting posts that cannot be reworded safely, and are held as `stale`.'),
  toApprove: z.int().describe('Updated posts that had been approved, and need approval again.'),
  example: rewording.nullable(),
});
export type FactEffect = z.infer<typeof factEffect>;

export const factOutcome = factEffect.extend({
  changeId: id.nullable().describe('For POST /api/changes/:id/undo. Null if no waiting post was affected.'),
});
export type FactOutcome = z.infer<typeof factOutcome>;

export const staleView = z.object({
  reasons: z.array(z.string()).describe('Empty if all that it states is true.'),
  mending: rewording.nullable().describe('What mending would do to its text. Null if it cannot be mended.'),
});
export type StaleView = z.infer<typeof staleView>;
