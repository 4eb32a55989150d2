import { z } from 'zod';
import { CONTACT_LIMITS } from '../domain/site/site-facts.ts';
import { SUPPORT_LEVELS } from '../domain/site/support.ts';
import { paged, pageNumber } from './admin.ts';
import { byId, done, id, instant, requiredText } from './fields.ts';
import type { Routes } from './route.ts';
import { chat, storedMessage } from './support.ts';

const level = z.enum(SUPPORT_LEVELS).nullable().describe('Null for a sender who was not logged in.');

const conversation = z.object({
  kind: z.enum(['chat', 'message']),
  id: id.describe("The message's, or for a chat the customer's."),
  name: z.string(),
  level,
  preview: z.string(),
  waiting: z.boolean(),
  at: instant.describe('Since when it waits, or else its last message.'),
});
export type Conversation = z.output<typeof conversation>;

export const adminInboxRoutes = {
  'GET /api/admin/waiting': {
    summary: 'How many chats and messages wait. Calling it shows support as online for a minute',
    access: 'admin',
    output: z.object({ waiting: z.int() }),
  },
  'GET /api/admin/inbox': {
    summary: 'What waits, by priority and then oldest first; then the rest, newest first',
    access: 'admin',
    query: z.object({ page: pageNumber }),
    output: paged(conversation),
  },
  'GET /api/admin/messages/:id': {
    summary: 'One contact message and its replies',
    access: 'admin',
    params: byId,
    output: storedMessage.extend({ name: z.string(), email: z.string(), level, customerId: id.nullable() }),
  },
  'POST /api/admin/messages/:id/replies': {
    summary: 'Reply by email',
    access: 'admin',
    params: byId,
    body: z.object({ text: requiredText('Reply', CONTACT_LIMITS.message) }),
    output: done,
  },
  'POST /api/admin/messages/:id/close': {
    summary: 'Mark a message as done without a reply',
    access: 'admin',
    params: byId,
    output: done,
  },
  'DELETE /api/admin/messages/:id': {
    summary: 'Delete a message and its replies',
    access: 'admin',
    params: byId,
    output: done,
  },
  'GET /api/admin/chats/:id': {
    summary: "A customer's chat",
    access: 'admin',
    params: byId,
    query: chat.query,
    output: chat.page,
  },
  'POST /api/admin/chats/:id': {
    summary: "Reply in a customer's chat",
    access: 'admin',
    params: byId,
    body: chat.draft,
    output: chat.message,
  },
  'POST /api/admin/chats/:id/read': {
    summary: "Mark the customer's messages as read",
    access: 'admin',
    params: byId,
    body: chat.read,
    output: done,
  },
  'POST /api/admin/chats/:id/close': {
    summary: 'Mark a chat as done, until the customer writes again',
    access: 'admin',
    params: byId,
    output: done,
  },
} as const satisfies Routes;
