import { z } from 'zod';
import { MAX_WORKSPACES, MEMBER_ROLES, TEAMMATE_ROLES } from '../domain/team/roles.ts';
import { byId, done, id } from './fields.ts';
import type { Routes } from './route.ts';

export const teammateRole = z.enum(TEAMMATE_ROLES, 'Choose editor, contributor or viewer.');

const teammate = z.object({
  id,
  name: z.string(),
  workspaces: z
    .array(z.object({ id, role: z.enum(MEMBER_ROLES) }))
    .describe('Those of yours that they are in.'),
  reviewers: z.array(z.string()).describe('Whom the review links that they made there are for.'),
  endsReports: z.boolean().describe('Removing them would end a report link or a monthly report.'),
});
export type Teammate = z.infer<typeof teammate>;

export const teammateRoutes = {
  'GET /api/teammates': {
    summary: 'Everyone else in the workspaces that you own',
    access: 'self',
    output: z.array(teammate),
  },
  'POST /api/teammates/:id/workspaces': {
    summary:
      'Add a teammate to more of your workspaces, with no invitation. Where they are already, their role stays',
    access: 'self',
    params: byId,
    body: z.object({
      workspaceIds: z.array(id).min(1, 'Choose a workspace.').max(MAX_WORKSPACES),
      role: teammateRole,
    }),
    output: done,
  },
  'DELETE /api/teammates/:id': {
    summary: 'Remove a teammate from all the workspaces that you own, at once',
    access: 'self',
    params: byId,
    output: done,
  },
} satisfies Routes;
