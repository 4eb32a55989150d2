import { z } from 'zod';
import { NEED_KINDS } from '../domain/team/needs.ts';
import { id, whichWorkspaces } from './fields.ts';
import type { Routes } from './route.ts';

const item = z.object({
  workspaceId: id,
  workspace: z.string().describe('Its label.'),
  kind: z.enum(NEED_KINDS),
  count: z.int().describe('Of posts, accounts or questions. 0 where it concerns the whole workspace.'),
  title: z.string(),
  action: z.string().describe('What to do.'),
  link: z.string().describe('A path in the web app, to open in that workspace.'),
  post: z
    .object({ id, text: z.string().describe('How it begins.'), thumbnailUrl: z.string().nullable() })
    .nullable()
    .describe('The earliest of its posts.'),
});
export type NeedItem = z.infer<typeof item>;

export const needsYouRoutes = {
  'GET /api/needs-you': {
    summary: 'List what your role can act on, most urgent first, with one item for each kind in a workspace',
    access: 'self',
    query: whichWorkspaces,
    output: z.array(item),
  },
  'GET /api/needs-you/counts': {
    summary: 'Count what your role can act on, in the current workspace and in your others',
    access: 'self',
    output: z.object({
      posts: z.int().describe('Failed, unconfirmed or held, or due on WhatsApp Status.'),
      approvals: z.int().describe('Posts that wait for approval.'),
      changes: z.int().describe('Posts that an editor or a client has sent back.'),
      accounts: z.int().describe('Accounts to reconnect.'),
      inbox: z.int().describe('Open comments and messages, counted up to 1,000.'),
      elsewhere: z.int().describe("The first four in your other workspaces, and their buyers' questions."),
    }),
  },
} satisfies Routes;
