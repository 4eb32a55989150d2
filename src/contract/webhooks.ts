import { z } from 'zod';
import {
  MAX_WEBHOOK_URL_LENGTH,
  MESSAGE_STATES,
  MESSAGE_TYPES,
  OFF_REASONS,
  WEBHOOK_EVENTS,
  WEBHOOK_LOG_DAYS,
} from '../domain/automation/webhooks.ts';
import { byId, done, id, instant, offset, requiredText, wholeNumber } from './fields.ts';
import type { Routes } from './route.ts';

const chooseEvent = `Choose at least one event from ${WEBHOOK_EVENTS.join(', ')}.`;
const settings = z.object({
  url: requiredText('The address', MAX_WEBHOOK_URL_LENGTH),
  events: z
    .array(z.enum(WEBHOOK_EVENTS, chooseEvent), chooseEvent)
    .min(1, chooseEvent)
    .max(50)
    .transform((chosen) => WEBHOOK_EVENTS.filter((event) => chosen.includes(event))),
});

const webhook = z.object({
  id,
  url: z.string(),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
  off: z.enum(OFF_REASONS).nullable().describe('Why it is switched off. Null while it is on.'),
  failingSince: instant.nullable(),
  waiting: z.int(),
  failed: z.int().describe('Messages that have used all their attempts.'),
  createdAt: instant,
});
export type WebhookView = z.infer<typeof webhook>;

const secret = z.string().describe('Verifies the signatures, by Standard Webhooks. It is shown only here.');

const message = z.object({
  id: id.describe('Its `webhook-id` header.'),
  type: z.enum(MESSAGE_TYPES),
  state: z.enum(MESSAGE_STATES),
  attempts: z.int(),
  status: z.int().nullable().describe("The HTTP status of its last attempt's answer."),
  problem: z.string().nullable(),
  createdAt: instant,
  lastAttemptAt: instant.nullable(),
  nextAttemptAt: instant.nullable(),
  body: z.string(),
});
export type MessageView = z.infer<typeof message>;

const editors = { access: 'editor', scope: 'session-only' } as const;

export const webhookRoutes = {
  'GET /api/webhooks': {
    ...editors,
    summary: "List the workspace's webhooks, oldest first",
    output: z.object({ webhooks: z.array(webhook) }),
  },
  'POST /api/webhooks': {
    ...editors,
    summary: 'Have these events sent to an address',
    body: settings,
    output: webhook.extend({ secret }),
  },
  'PUT /api/webhooks/:id': {
    ...editors,
    summary: 'Change a webhook, or switch it on or off. A field that is left out stays as it is',
    params: byId,
    body: settings.extend({ on: z.boolean() }).partial(),
    output: done,
  },
  'DELETE /api/webhooks/:id': {
    ...editors,
    summary: 'Delete a webhook, with its log and what it has yet to be sent',
    params: byId,
    output: done,
  },
  'POST /api/webhooks/:id/secret': {
    ...editors,
    summary: 'Make a new secret. For a day, messages also carry a signature by the old one',
    params: byId,
    output: z.object({ secret }),
  },
  'POST /api/webhooks/:id/test': {
    ...editors,
    summary: 'Send a `webhook.test` message once, and wait for the answer',
    params: byId,
    output: message,
  },
  'GET /api/webhooks/:id/messages': {
    ...editors,
    summary: `A webhook's messages of the last ${WEBHOOK_LOG_DAYS} days, newest first`,
    params: byId,
    query: z.object({
      state: z.enum(MESSAGE_STATES).optional(),
      limit: wholeNumber(1, 200).default(30),
      offset,
    }),
    output: z.object({ messages: z.array(message) }),
  },
  'POST /api/webhooks/:id/resend': {
    ...editors,
    summary: 'Start all the failed messages afresh, in the background',
    params: byId,
    output: done,
  },
  'POST /api/webhook-messages/:id/resend': {
    ...editors,
    summary: 'Send one message again under the same id, and wait for the answer',
    params: byId,
    output: message,
  },
} as const satisfies Routes;
