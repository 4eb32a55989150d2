import { z } from 'zod';
import { NEWS_TOPICS } from '../domain/team/account.ts';
import { byId, done, id, instant, whichWorkspaces } from './fields.ts';
import type { Routes } from './route.ts';

const notice = z.object({
  id,
  workspaceId: id,
  topic: z.enum(NEWS_TOPICS),
  title: z.string(),
  body: z.string(),
  link: z.string().describe('A path in the web app.'),
  read: z.boolean(),
  createdAt: instant,
});

export const notificationRoutes = {
  'GET /api/notices': {
    summary: 'List 50 notices, newest first. Read ones are the first to be left out',
    access: 'self',
    query: whichWorkspaces,
    output: z.array(notice),
  },
  'GET /api/notices/unread': {
    summary: 'Count the unread notices',
    access: 'self',
    output: z.object({
      unread: z.number(),
      elsewhere: z
        .array(z.object({ id, name: z.string(), unread: z.number() }))
        .optional()
        .describe('Your other workspaces that have any.'),
    }),
  },
  'POST /api/notices/read': {
    summary: 'Mark every notice as read',
    access: 'self',
    query: whichWorkspaces,
    output: done,
  },
  'POST /api/notices/:id/read': {
    summary: 'Mark one notice as read',
    access: 'self',
    params: byId,
    output: done,
  },
  'GET /api/mail-status': {
    summary: 'Say whether mail is sent, goes to the sandbox inbox, or is off',
    access: 'public',
    output: z.object({ delivery: z.enum(['smtp', 'sandbox', 'off']), note: z.string().nullable() }),
  },
} as const satisfies Routes;
