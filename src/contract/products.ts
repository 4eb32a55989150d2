import { z } from 'zod';
import { MAX_PRODUCT_PHOTOS, MAX_PRODUCTS, PRODUCT_LENGTHS } from '../domain/brand/products.ts';
import { factEffect, factOutcome } from './facts.ts';
import { byId, done, id, optionalText, requiredText, trimmedText } from './fields.ts';
import { mediaItem } from './media.ts';
import type { Routes } from './route.ts';

const MAX_AMOUNT = 1e12;
const badAmount = 'A price that is a number must be from 0 to 1,000,000,000,000.';

export const productName = requiredText('The name of a product', PRODUCT_LENGTHS.name);

export const productPrice = z
  .union([z.number().min(0, badAmount).max(MAX_AMOUNT, badAmount), z.string().max(1000), z.null()], {
    error: 'A price must be text or a number.',
  })
  .transform((price): string | null | undefined => (typeof price === 'number' ? String(price) : price))
  .pipe(optionalText('A price', PRODUCT_LENGTHS.price))
  .describe(`Kept as typed, in ${PRODUCT_LENGTHS.price} characters at most. A bare amount means KES.`);

const changes = z
  .object({
    name: productName,
    price: productPrice,
    details: trimmedText('Details', PRODUCT_LENGTHS.details)
      .nullable()
      .transform((text) => text ?? ''),
    mediaIds: z
      .array(id, 'mediaIds must be a list of ids.')
      .max(MAX_PRODUCT_PHOTOS, `A product has at most ${MAX_PRODUCT_PHOTOS} photos.`)
      .describe('Photos of the gallery, the main one first.'),
    soldOut: z.boolean('soldOut must be true or false.'),
  })
  .partial();

const product = z.object({
  id,
  name: z.string(),
  price: z.string(),
  details: z.string(),
  mediaIds: z.array(id),
  photos: z.array(mediaItem),
  soldOut: z.boolean(),
});
export type ProductItem = z.infer<typeof product>;

export const productRoutes = {
  'GET /api/products': {
    summary: "The workspace's products, oldest first",
    access: 'viewer',
    scope: 'read',
    output: z.object({ products: z.array(product) }),
  },
  'POST /api/products': {
    summary: `Add a product. A workspace holds ${MAX_PRODUCTS}, each with a name of its own`,
    access: 'contributor',
    // It shows on the shop page, and in automatic answers.
    scope: 'publish',
    body: changes.extend({ name: productName }),
    output: z.object({ product }),
  },
  'PUT /api/products/:id': {
    summary: 'Change a product, and the waiting posts that state it. A field that is left out stays as it is',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: changes,
    output: factOutcome.extend({ product }),
  },
  'POST /api/products/:id/preview': {
    summary: 'What that change would do to the waiting posts. Nothing is stored',
    access: 'editor',
    scope: 'read',
    params: byId,
    body: changes.pick({ name: true, price: true, soldOut: true }),
    output: factEffect,
  },
  'POST /api/changes/:id/undo': {
    summary: 'Undo a change of a product or of the brand, with its posts, within a day',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: done,
  },
  'DELETE /api/products/:id': {
    summary: 'Delete a product. Its photos stay in the gallery, and its waiting posts are held',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: done.extend(factEffect.pick({ held: true }).shape),
  },
} as const satisfies Routes;
