import { z } from 'zod';
import { byId, done, id } from './fields.ts';
import type { Routes } from './route.ts';

export const reminderRoutes = {
  'POST /api/whatsapp-status': {
    summary: 'Add WhatsApp Status as a channel whose posts are shared by hand. Safe to repeat',
    access: 'editor',
    scope: 'session-only',
    output: done.extend({ channelId: id }),
  },
  'DELETE /api/whatsapp-status': {
    summary: 'Remove WhatsApp Status. Its scheduled posts are held',
    access: 'editor',
    scope: 'session-only',
    output: done.extend({ heldPosts: z.int() }),
  },
  'PUT /api/posts/:id/shared': {
    summary: 'Record that a post was shared to WhatsApp Status after its reminder, or take that back',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ shared: z.boolean('shared must be true or false.') }),
    output: done,
  },
  'GET /api/media/:id/for-status': {
    summary: 'An image as a JPEG that suits WhatsApp Status',
    access: 'viewer',
    scope: 'read',
    params: byId,
  },
} as const satisfies Routes;
