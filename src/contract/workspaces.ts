import { z } from 'zod';
import { MEMBER_ROLES, TEAMMATE_ROLES } from '../domain/roles.ts';
import { blankable, byId, done, id, instant, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const name = requiredText('The name', 100);
const role = z.enum(MEMBER_ROLES);
const teammateRole = z.enum(TEAMMATE_ROLES, 'Choose editor, contributor or viewer.');
const byToken = z.object({ token: z.string().max(100) });
const held = z.boolean().describe("Over the limit of the owner's plan, and so read-only.");

const workspace = z.object({ id, name: z.string(), timeZone: z.string(), role });
export type WorkspaceItem = z.infer<typeof workspace>;

const summary = workspace.extend({
  held,
  failed: z.number().describe('Posts that failed or could not be confirmed.'),
  awaitingApproval: z.number(),
  changesAsked: z.number().describe('Posts that an editor or a client has sent back.'),
  blocked: z.number().describe('Posts that are held for another reason.'),
  coming: z.number(),
  lastComingAt: instant.nullable(),
  runningDry: z.boolean().describe('Nothing is scheduled from a week on.'),
});
export type WorkspaceSummary = z.infer<typeof summary>;

const team = z.object({
  members: z.array(z.object({ id, name: z.string(), email: z.string().nullable(), role, held })),
  invites: z.array(z.object({ id, email: z.string().nullable(), role: teammateRole, expiresAt: instant })),
});
export type Team = z.infer<typeof team>;

export const workspaceRoutes = {
  'GET /api/workspaces': {
    summary: 'Your workspaces, and the one that this call acted on',
    access: 'self',
    output: z.object({
      current: id,
      workspaces: z.array(workspace),
      readOnly: z.string().nullable().describe("Why the owner's plan lets you only read in the current one."),
    }),
  },
  'GET /api/workspaces/overview': {
    summary: 'What failed, what waits and what is running dry in each of your workspaces',
    access: 'self',
    output: z.array(summary),
  },
  'POST /api/workspaces': {
    summary: 'Add a workspace of your own',
    access: 'self',
    body: z.object({ name, timeZone: blankable(z.string().max(100)) }),
    output: workspace,
  },
  'POST /api/workspaces/:id/open': {
    summary: "Make a workspace this session's current one, for calls that name none",
    access: 'self',
    params: byId,
    output: workspace,
  },
  'POST /api/workspaces/:id/keep': {
    summary: 'Keep one of your workspaces active when your plan has no room for all',
    access: 'self',
    params: byId,
    output: done,
  },
  'POST /api/workspaces/:id/leave': {
    summary: "Leave somebody else's workspace",
    access: 'self',
    params: byId,
    output: done,
  },
  'POST /api/workspaces/:id/delete': {
    summary: 'Delete one of your workspaces with all that it holds',
    access: 'self',
    params: byId,
    body: z.object({ name: name.describe("The workspace's name, as confirmation.") }),
    output: done,
  },
  'PUT /api/workspace': {
    summary: 'Rename the workspace',
    access: 'owner',
    body: z.object({ name }),
    output: done,
  },
  'GET /api/team': {
    summary: "The workspace's people. Only its owner sees addresses and open invitations",
    access: 'viewer',
    output: team,
  },
  'POST /api/team/invites': {
    summary: 'Invite one person by link, which is also mailed if an address is given',
    access: 'owner',
    body: z.object({
      role: teammateRole,
      email: blankable(z.email('That is not an email address.').max(254)),
    }),
    output: z.object({ id, url: z.string(), expiresAt: instant, mailed: z.boolean() }),
  },
  'DELETE /api/team/invites/:id': {
    summary: 'Withdraw an invitation',
    access: 'owner',
    params: byId,
    output: done,
  },
  'PUT /api/team/members/:id': {
    summary: "Change a teammate's role",
    access: 'owner',
    params: byId,
    body: z.object({ role: teammateRole }),
    output: done,
  },
  'POST /api/team/members/:id/keep': {
    summary: 'Keep a teammate active when your plan has no room for all',
    access: 'owner',
    params: byId,
    output: done,
  },
  'DELETE /api/team/members/:id': {
    summary: 'Remove a teammate, at once',
    access: 'owner',
    params: byId,
    output: done,
  },
  'GET /api/invites/:token': {
    summary: 'What an invitation offers. Reading it changes nothing',
    access: 'public',
    params: byToken,
    output: z.object({ workspace: z.string(), from: z.string(), role: teammateRole }),
  },
  'POST /api/invites/:token/accept': {
    summary: 'Join the workspace of an invitation',
    access: 'self',
    params: byToken,
    output: workspace,
  },
} satisfies Routes;
