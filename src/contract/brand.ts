import { z } from 'zod';
import { BRAND_COUNTS, BRAND_LENGTHS, LANGUAGES } from '../domain/brand/brand.ts';
import { MAX_PRODUCTS } from '../domain/brand/products.ts';
import { CONTACTS } from '../domain/facts/stated.ts';
import { PHONE_ADVICE, readPhone } from '../domain/text/phone.ts';
import { factEffect, factOutcome } from './facts.ts';
import { byId, done, id, optionalText, requiredText } from './fields.ts';
import { mediaItem } from './media.ts';
import { productName, productPrice } from './products.ts';
import type { Routes } from './route.ts';

const listOf = <Item extends z.ZodType>(what: string, item: Item, most: number) =>
  z
    .array(item, `The ${what} must be a list.`)
    .max(most, `A profile holds at most ${most} ${what}.`)
    .default([]);

const shortCode = (label: string) =>
  optionalText(label, 20)
    .transform((typed) => typed.replaceAll(' ', ''))
    .refine((digits) => /^(?:\d{5,8})?$/.test(digits), `${label} must be 5 to 8 digits.`);

const product = z.object({ name: productName, price: productPrice.default('') });

const brandInput = z.object({
  name: optionalText('Business name', BRAND_LENGTHS.name),
  sells: optionalText('What you sell', BRAND_LENGTHS.sells),
  audience: optionalText('Who buys it', BRAND_LENGTHS.audience),
  products: z
    .array(product, 'The products must be a list.')
    .max(MAX_PRODUCTS, `A workspace holds at most ${MAX_PRODUCTS} products.`)
    .optional()
    .describe('The rows of /api/products, matched by name. Left out, they stay as they are.'),
  place: optionalText('Place', BRAND_LENGTHS.place),
  till: shortCode('Till number'),
  paybill: shortCode('Paybill number'),
  paybillAccount: optionalText('Paybill account', BRAND_LENGTHS.paybillAccount),
  whatsapp: optionalText('WhatsApp number', 20).refine(
    (typed) => !typed || readPhone(typed),
    `WhatsApp number: ${PHONE_ADVICE}`,
  ),
  delivery: optionalText('Delivery', BRAND_LENGTHS.delivery),
  voice: optionalText('Voice', BRAND_LENGTHS.voice),
  samplePosts: listOf(
    'sample posts',
    requiredText('A sample post', BRAND_LENGTHS.samplePost),
    BRAND_COUNTS.samplePosts,
  ),
  avoidWords: listOf(
    'words to avoid',
    requiredText('A word to avoid', BRAND_LENGTHS.word),
    BRAND_COUNTS.avoidWords,
  ),
  colours: listOf(
    'colours',
    z.string().regex(/^#[\da-f]{6}$/i, 'A colour is written like #0f5c46.'),
    BRAND_COUNTS.colours,
  ),
  logoMediaId: id.nullable().default(null).describe('A picture in the gallery.'),
  language: z.enum(LANGUAGES, `language must be one of: ${LANGUAGES.join(', ')}.`).default('en'),
  shengWords: listOf(
    'Sheng words',
    requiredText('A Sheng word', BRAND_LENGTHS.word),
    BRAND_COUNTS.shengWords,
  ),
});

const texts = z.array(z.string());
const brandView = z.object({
  brand: z.object({
    name: z.string(),
    sells: z.string(),
    audience: z.string(),
    products: z.array(z.object({ name: z.string(), price: z.string() })),
    place: z.string(),
    till: z.string(),
    paybill: z.string(),
    paybillAccount: z.string(),
    whatsapp: z.string(),
    delivery: z.string(),
    voice: z.string(),
    samplePosts: texts,
    avoidWords: texts,
    colours: texts,
    logoMediaId: id.nullable(),
    language: z.enum(LANGUAGES),
    shengWords: texts,
  }),
  logo: mediaItem.nullable(),
  hasModel: z.boolean().describe('Only an AI model reads `audience`, `voice` and `samplePosts`.'),
});

const someContacts = z.partialRecord(z.enum(CONTACTS), z.string().max(BRAND_LENGTHS.place));

export const brandRoutes = {
  'POST /api/runs/:id/fill-brand': {
    summary: "Fill the brand's empty contacts with the business's own from a run's brief. No post changes",
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: z.object({ filled: someContacts }),
  },
  'POST /api/brand/undo-fill': {
    summary: 'Empty those contacts again, unless a waiting post has come to state them',
    access: 'editor',
    scope: 'publish',
    body: z.object({ filled: someContacts }),
    output: done,
  },
  'GET /api/brand': {
    summary: "The workspace's brand profile",
    access: 'viewer',
    scope: 'read',
    output: brandView,
  },
  'PUT /api/brand': {
    summary: 'Replace the brand profile. A field that is left out is emptied, except `products`',
    access: 'editor',
    scope: 'publish',
    body: brandInput,
    output: brandView.extend(factOutcome.shape),
  },
  'POST /api/brand/preview': {
    summary: 'What these contacts would do to the waiting posts. Nothing is stored',
    access: 'editor',
    scope: 'read',
    body: brandInput.pick({ whatsapp: true, till: true, paybill: true, paybillAccount: true, place: true }),
    output: factEffect,
  },
  'POST /api/brand/sample': {
    summary:
      'A post and a poster that the templates would make of a profile. Stores nothing and costs nothing',
    access: 'viewer',
    scope: 'read',
    body: brandInput.extend({
      turn: z.int().min(0).max(999).default(0).describe('Each gives another post.'),
    }),
    output: z.object({
      sample: z
        .object({
          text: z.string(),
          image: z.string().describe('A WebP, as a data URL.'),
          altText: z.string(),
        })
        .nullable()
        .describe('Null until the profile says what is sold.'),
    }),
  },
} as const satisfies Routes;
