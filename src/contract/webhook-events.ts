import { z } from 'zod';
import type { MessageType } from '../domain/automation/webhooks.ts';
import { ITEM_KINDS } from '../domain/inbox/item.ts';
import { QUESTIONS } from '../domain/inbox/questions.ts';
import { HOLDS } from '../domain/posts/delivery.ts';
import { id, instant, network, outlet } from './fields.ts';

const account = {
  channelId: id.nullable(),
  account: z.string().nullable(),
  sandbox: z.boolean().describe('The account is a simulated one.'),
};

const post = z.object({
  postId: id,
  deliveryId: id.describe('A post has one delivery, and one event, for each account.'),
  network: outlet,
  ...account,
  text: z.string().describe('Its first 3,000 characters.'),
  scheduledTime: instant,
  publishedAt: instant.nullable(),
  url: z.string().nullable(),
  holds: z.array(z.enum(HOLDS)),
  problem: z.string().nullable(),
});

const review = z.object({
  postIds: z.array(id),
  by: z.string().nullable().describe("A teammate's name, or the one that a review link was made for."),
});

const sale = z.object({
  saleId: id,
  postId: id.nullable(),
  productId: id.nullable(),
  product: z.string().nullable(),
  channelId: id.nullable(),
  inboxItemId: id.nullable(),
  reference: z.string().nullable(),
  quantity: z.int(),
  amount: z.number().describe('In KES, for the whole quantity.'),
});

const fromVisitor = z
  .string()
  .nullable()
  .describe('Written by a stranger. Null once it has been deleted or has expired.');

/** The `data` of each kind of message, which also holds its `workspaceId`. */
const EVENT_DATA = {
  'post.published': post,
  'post.failed': post,
  'post.held': post,
  'post.unconfirmed': post,
  'approval.asked': review.extend({ of: z.enum(['team', 'client']) }),
  'approval.decided': review.extend({
    verdict: z.enum(['approved', 'changes']),
    note: z.string().nullable(),
  }),
  'channel.needs_reconnect': z.object({ network: outlet, ...account, problem: z.string() }),
  'inbox.received': z.object({
    itemId: id,
    network,
    ...account,
    kind: z.enum(ITEM_KINDS),
    postId: id.nullable(),
    asks: z.array(z.enum(QUESTIONS)),
    writtenAt: instant,
    text: fromVisitor,
    author: fromVisitor,
  }),
  'sale.recorded': sale,
  'sale.undone': sale,
  'webhook.test': z.object({}),
} satisfies Record<MessageType, z.ZodObject>;

export type EventData<Type extends MessageType> = z.infer<(typeof EVENT_DATA)[Type]>;

export const messageBody = (type: MessageType) =>
  z.object({
    type: z.literal(type),
    timestamp: instant.describe('When it happened.'),
    data: z.object({ workspaceId: id, ...EVENT_DATA[type].shape }),
  });
