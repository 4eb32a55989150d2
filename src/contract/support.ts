import { z } from 'zod';
import { CONTACT_LIMITS } from '../domain/site/site-facts.ts';
import { CHAT_SIDES, MAX_CHAT_LENGTH, SUPPORT_LEVELS } from '../domain/site/support.ts';
import { done, id, instant, optionalText, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const contactMessage = z.object({
  name: requiredText('Name', CONTACT_LIMITS.name),
  email: requiredText('Email', CONTACT_LIMITS.email).pipe(z.email('Email must look like name@example.com.')),
  subject: optionalText('Subject', CONTACT_LIMITS.subject),
  message: requiredText('Message', CONTACT_LIMITS.message),
});
export type ContactMessage = z.output<typeof contactMessage>;

export const storedMessage = z.object({
  id,
  subject: z.string(),
  message: z.string(),
  waiting: z.boolean(),
  createdAt: instant,
  replies: z.array(z.object({ text: z.string(), createdAt: instant })),
});
export type StoredMessage = z.output<typeof storedMessage>;

const position = z.coerce.number<number>().pipe(z.int32().min(0));

const chatMessage = z.object({
  position: z.int(),
  author: z.enum(CHAT_SIDES),
  text: z.string(),
  createdAt: instant,
});
export type ChatMessage = z.output<typeof chatMessage>;

/** The parts that the customer's side of a chat and the operator's share. */
export const chat = {
  query: z.object({
    after: position.optional().describe('The next 50 after this position. With neither, the newest 50.'),
    before: position.optional().describe('The last 50 before this position.'),
  }),
  page: z.object({
    messages: z.array(chatMessage).describe('Oldest first.'),
    hasEarlier: z.boolean(),
    seenUpTo: z.int().describe("The last of the caller's messages that the other side has read, or 0."),
  }),
  draft: z.object({
    text: requiredText('Message', MAX_CHAT_LENGTH),
    key: z.string().min(1).max(64).optional().describe('Sending again with the same key adds nothing.'),
  }),
  message: chatMessage,
  read: z.object({ upTo: position }),
};
export type ChatQuery = z.output<typeof chat.query>;
export type ChatPage = z.output<typeof chat.page>;
export type ChatDraft = z.output<typeof chat.draft>;

const presence = z.object({
  online: z.boolean().describe('An operator has the console on screen.'),
  opensAt: instant.nullable().describe('Null during office hours.'),
});
export type Presence = z.output<typeof presence>;

export const supportRoutes = {
  'POST /api/contact': {
    summary: "Store a message for support, and mail it to them. With a bearer token it is that user's",
    access: 'public',
    body: contactMessage,
    output: done,
  },
  'GET /api/operator': {
    summary: 'Whether the caller may use the console',
    access: 'self',
    output: z.object({ operator: z.boolean() }),
  },
  'GET /api/support': {
    summary: "The support that the caller's plan gives, and their last 20 messages",
    access: 'self',
    output: z.object({
      level: z.enum(SUPPORT_LEVELS),
      communityUrl: z.string().nullable(),
      hasChat: z.boolean().describe('There are chat messages, which stay readable on any plan.'),
      messages: z.array(storedMessage),
    }),
  },
  'POST /api/support/messages': {
    summary: 'Write to email support; needs Solo',
    access: 'self',
    body: contactMessage.pick({ subject: true, message: true }),
    output: done,
  },
  'GET /api/support/chat': {
    summary: "The caller's chat with support",
    access: 'self',
    query: chat.query,
    output: chat.page.extend({ presence }),
  },
  'POST /api/support/chat': {
    summary: 'Send a chat message; needs Business',
    access: 'self',
    body: chat.draft,
    output: chat.message,
  },
  'POST /api/support/chat/read': {
    summary: "Mark support's messages as read, so that they are not mailed",
    access: 'self',
    body: chat.read,
    output: done,
  },
} as const satisfies Routes;
