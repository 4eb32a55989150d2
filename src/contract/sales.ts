import { z } from 'zod';
import { MAX_PASTED_LENGTH, MAX_QUANTITY, MAX_SALE_AMOUNT, RECENT_DAYS } from '../domain/sales/limits.ts';
import { byId, done, id, instant, offset, outlet, trimmedText, wholeNumber } from './fields.ts';
import type { Routes } from './route.ts';

const badQuantity = `The quantity must be a whole number from 1 to ${MAX_QUANTITY.toLocaleString('en')}.`;
const badAmount = `The amount must be from KES 1 to KES ${MAX_SALE_AMOUNT.toLocaleString('en')}.`;

const origin = z.object({
  postId: id.nullish(),
  productId: id.nullish().describe('Default: the only product of the post or reference. Null for none.'),
  channelId: id
    .nullish()
    .describe('The account that brought it. Default: the only one that the post went to.'),
  reference: trimmedText('The reference', MAX_PASTED_LENGTH)
    .nullish()
    .describe(
      "An order link's reference, or a message that holds one. It stands for the post and the account.",
    ),
});
export type SaleOrigin = z.output<typeof origin>;

const sale = z.object({
  id,
  postId: id.nullable(),
  postText: z.string().nullable().describe('The first words of the post.'),
  productId: id.nullable(),
  productName: z.string().nullable(),
  channelId: id.nullable(),
  network: outlet.nullable(),
  onShopPage: z.boolean(),
  reference: z.string().nullable(),
  inboxItemId: id.nullable(),
  quantity: z.int(),
  amount: z.number().describe('In KES, for the whole quantity.'),
  sandbox: z.boolean(),
  authorId: id.nullable(),
  recordedBy: z.string().nullable(),
  recordedAt: instant,
});
export type SaleView = z.infer<typeof sale>;

const totals = z.object({ taps: z.int(), sales: z.int(), amount: z.number(), sandbox: z.boolean() });
export type SalesTotals = z.infer<typeof totals>;

const salePreview = z.object({
  reference: z.string().nullable(),
  postText: z.string().nullable(),
  network: outlet.nullable(),
  onShopPage: z.boolean(),
  productId: id.nullable(),
  products: z
    .array(
      z.object({
        id,
        name: z.string(),
        price: z.string().describe("Today's, so a running offer's if there is one."),
        amount: z.number().nullable().describe('For one, in KES. Null if the price leaves it open.'),
      }),
    )
    .describe("All of them, with the post's own first."),
  accounts: z
    .array(z.object({ channelId: id, network: outlet, name: z.string() }))
    .describe('Those to choose from, if the post went to several.'),
});
export type SalePreview = z.infer<typeof salePreview>;

export const salesRoutes = {
  'GET /go/:code': {
    summary: "Count a person's tap on an order link, and send them to the business's WhatsApp or online shop",
    access: 'public',
    params: z.object({ code: z.string().max(100) }),
  },
  'POST /api/sales/preview': {
    summary: 'What a sale would be credited to, and what it would cost today. Nothing is stored',
    access: 'contributor',
    scope: 'read',
    body: origin,
    output: salePreview,
  },
  'POST /api/sales': {
    summary: 'Record a sale',
    access: 'contributor',
    scope: 'draft',
    body: origin.extend({
      inboxItemId: id.nullish(),
      quantity: z.int(badQuantity).min(1, badQuantity).max(MAX_QUANTITY, badQuantity).default(1),
      amount: z
        .number(badAmount)
        .min(1, badAmount)
        .max(MAX_SALE_AMOUNT, badAmount)
        .optional()
        .describe("In KES, for the whole quantity. Default: today's price times the quantity."),
      idempotencyKey: z
        .string()
        .min(1)
        .max(100)
        .optional()
        .describe('Two calls with one key record one sale.'),
    }),
    output: done.extend({ sale }),
  },
  'DELETE /api/sales/:id': {
    summary: 'Undo a sale. A contributor may undo only their own',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: done,
  },
  'GET /api/sales': {
    summary: `The sales that users recorded, newest first, with the totals of the last ${RECENT_DAYS} days`,
    access: 'viewer',
    scope: 'read',
    query: z.object({ limit: wholeNumber(1, 100).default(20), offset }),
    output: z.object({ sales: z.array(sale), hasMore: z.boolean(), recent: totals }),
  },
  'GET /api/posts/:id/sales': {
    summary: "A post's order links with their taps, and the sales recorded for it",
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: totals.extend({
      links: z.array(z.object({ id, network: outlet.nullable(), reference: z.string(), taps: z.int() })),
    }),
  },
} as const satisfies Routes;
