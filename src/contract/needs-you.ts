import { z } from 'zod';
import type { Routes } from './route.ts';

export const needsYouRoutes = {
  'GET /api/needs-you/counts': {
    summary: 'Count what your role can act on, in the current workspace and in your others',
    access: 'self',
    output: z.object({
      posts: z.int().describe('Failed, unconfirmed or held, or due on WhatsApp Status.'),
      approvals: z.int().describe('Posts that wait for approval.'),
      changes: z.int().describe('Posts that an editor or a client has sent back.'),
      accounts: z.int().describe('Accounts to reconnect.'),
      elsewhere: z.int().describe('The sum of these four in your other workspaces.'),
    }),
  },
} satisfies Routes;
