import { z } from 'zod';
import { LANGUAGES } from '../domain/brand/brand.ts';
import { MAX_WEBSITE_LENGTH, SHOP_ADDRESS_LENGTHS } from '../domain/sales/limits.ts';
import { SHOP_ADDRESS } from '../domain/sales/shop-address.ts';
import { done, id, trimmedText } from './fields.ts';
import type { Routes } from './route.ts';

const { min, max } = SHOP_ADDRESS_LENGTHS;
const badAddress = `The address must be ${min} to ${max} letters, digits or hyphens, such as mama-njeri.`;

const shop = z.object({
  address: z.string().nullable().describe('What follows /shop/.'),
  published: z.boolean(),
  takenDown: z.boolean().describe("By the site's operator. It then takes no page or website."),
  url: z.string().nullable().describe('The shop page, once it has an address.'),
  website: z.string().describe("The business's own online shop, or empty."),
  name: z.string().describe("The brand's."),
  language: z.enum(LANGUAGES),
  opens: z
    .enum(['whatsapp', 'website'])
    .nullable()
    .describe('What a new order link opens. Null if none can be made.'),
  countsTaps: z
    .boolean()
    .describe("False on a site without a public address, where posts' links are plain ones."),
});
export type ShopView = z.infer<typeof shop>;

const byAddress = z.object({ address: z.string().max(100) });

export const shopRoutes = {
  'GET /api/shop': {
    summary: 'The settings of the shop page and of order links',
    access: 'viewer',
    scope: 'read',
    output: shop,
  },
  'PUT /api/shop': {
    summary: 'Change them, or publish or withdraw the page. A field that is left out stays as it is',
    access: 'editor',
    scope: 'publish',
    body: z
      .object({
        address: z
          .string(badAddress)
          .trim()
          .toLowerCase()
          .min(min, badAddress)
          .max(max, badAddress)
          .regex(SHOP_ADDRESS, badAddress),
        published: z.boolean('published must be true or false.'),
        website: trimmedText('The address of your online shop', MAX_WEBSITE_LENGTH),
      })
      .partial(),
    output: done.extend({ shop }),
  },
  'GET /shop/:address': {
    summary: 'A published shop page, as HTML',
    access: 'public',
    params: byAddress,
    // A visitor gets the page whatever an app has added to its address.
    query: z.object({
      from: z.string().max(20).catch('').describe('The network in whose bio this address is.'),
      search: z.string().max(80).catch(''),
      page: z.coerce.number<number>().int().min(1).max(1000).catch(1),
    }),
  },
  'GET /shop/:address/pictures/:id': {
    summary: "The logo or a product's main photo, while the page is published",
    access: 'public',
    params: byAddress.extend({ id }),
  },
  'GET /shop/:address/sharing.jpg': {
    summary: 'The picture that apps show beside a link to the page',
    access: 'public',
    params: byAddress,
  },
} as const satisfies Routes;
