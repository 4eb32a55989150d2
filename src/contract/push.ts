import { z } from 'zod';
import { done } from './fields.ts';
import type { Routes } from './route.ts';

const key = (name: string, bytes: number) => {
  const problem = `keys.${name} must be ${bytes} bytes in base64url.`;
  return z.string(problem).regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), problem);
};

export const pushRoutes = {
  'GET /api/push': {
    summary: 'The key with which a browser subscribes, and whether this session gets pushes',
    access: 'self',
    output: z.object({ publicKey: z.string(), subscribed: z.boolean() }),
  },
  'PUT /api/push': {
    summary: "Push reminders to this browser until the session ends. The body is its subscription's JSON",
    access: 'self',
    body: z.object({
      endpoint: z.string('endpoint is required.').max(2000, 'endpoint can be at most 2,000 characters.'),
      keys: z.object({ p256dh: key('p256dh', 65), auth: key('auth', 16) }, 'keys are required.'),
    }),
    output: done,
  },
  'DELETE /api/push': { summary: 'Stop pushing to this browser', access: 'self', output: done },
  'POST /api/push/test': { summary: 'Push a test to this browser', access: 'self', output: done },
} as const satisfies Routes;
