import { z } from 'zod';
import { MAX_WORKSPACES, MEMBER_ROLES } from '../domain/team/roles.ts';
import { blankable, byId, done, id, instant, requiredText } from './fields.ts';
import type { Routes } from './route.ts';
import { teammateRole } from './teammates.ts';

const name = requiredText('The name', 100);
const role = z.enum(MEMBER_ROLES);
const byToken = z.object({ token: z.string().max(100) });
const held = z.boolean().describe("Over the limit of the owner's plan, and so read-only.");

const joined = z.object({ id, name: z.string(), timeZone: z.string(), role });
const workspace = joined.extend({
  label: z.string().describe('The name, with whatever tells it from another of yours that has the same.'),
});
export type WorkspaceItem = z.infer<typeof workspace>;

const reviewers = z.array(z.string()).describe('Whom each review link that would stop working is for.');
const endsReports = z.boolean().describe('A report link or a monthly report would end.');
const stake = z.object({
  id,
  label: z.string(),
  role,
  teammates: z.array(z.string()).describe('The names of those who would lose it. Empty unless you own it.'),
  waitingPosts: z.int().describe('Scheduled posts and drafts that would be deleted.'),
  reviewers,
  endsReports,
});
export type Stake = z.infer<typeof stake>;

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
  members: z.array(
    z.object({
      id,
      name: z.string(),
      email: z.string().nullable(),
      role,
      held,
      offered: z.boolean().describe('The owner has offered them the workspace.'),
      reviewers: reviewers.describe(
        'Of the links that they made, which end with their right to approve. For the owner.',
      ),
      endsReports: endsReports.describe(
        'Removing them would end a report link or a monthly report. For the owner.',
      ),
      connectLinks: z
        .int()
        .describe('Their working links with which a client connects accounts, which end too.'),
      repeats: z
        .int()
        .describe('Repeats and weekly plans in their name, whose posts would then need approval.'),
    }),
  ),
  invites: z.array(
    z.object({
      id,
      email: z.string().nullable(),
      role: teammateRole,
      expiresAt: instant,
      alsoIn: z.array(id).describe('Your other workspaces that it leads into.'),
    }),
  ),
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
      alone: z
        .boolean()
        .describe(
          'You are no agency, and have one workspace with no teammate, invitation, review link or approvals.',
        ),
    }),
  },
  'GET /api/workspaces/overview': {
    summary: 'What failed, what waits and what is running dry in each of your workspaces',
    access: 'self',
    output: z.array(summary),
  },
  'GET /api/workspaces/at-stake': {
    summary: 'What ends if you delete or leave each of your workspaces, or delete your account',
    access: 'self',
    output: z.array(stake),
  },
  'POST /api/workspaces': {
    summary: 'Add a workspace of your own, with a name that no other of yours has',
    access: 'self',
    body: z.object({
      name: name.describe("It also becomes the Brand's business name."),
      timeZone: blankable(z.string().max(100)),
      team: z
        .array(z.object({ id, role: teammateRole }))
        .max(100)
        .default([])
        .describe('Teammates from your other workspaces who start in it.'),
      requireApproval: z.boolean().default(false).describe('Every post in it needs approval.'),
    }),
    output: joined,
  },
  'POST /api/workspaces/:id/open': {
    summary: "Make a workspace this session's current one, for calls that name none",
    access: 'self',
    params: byId,
    output: joined,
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
  'POST /api/workspaces/:id/take-over': {
    summary: 'Become the owner of a workspace that was offered to you. Its last owner stays as an editor',
    access: 'self',
    params: byId,
    body: z.object({
      anyway: z
        .boolean()
        .default(false)
        .describe('Take it although your plan will hold some of its posts or people.'),
    }),
    output: done,
  },
  'POST /api/workspaces/:id/decline': {
    summary: 'Decline a workspace that was offered to you',
    access: 'self',
    params: byId,
    output: done,
  },
  'PUT /api/workspace': {
    summary: 'Rename the workspace',
    access: 'owner',
    scope: 'session-only',
    body: z.object({ name }),
    output: done,
  },
  'GET /api/team': {
    summary: "The workspace's people. Only its owner sees addresses and open invitations",
    access: 'viewer',
    scope: 'session-only',
    output: team,
  },
  'POST /api/team/invites': {
    summary: 'Invite one person by link, which is also mailed if an address is given',
    access: 'owner',
    scope: 'session-only',
    body: z.object({
      role: teammateRole,
      email: blankable(z.email('That is not an email address.').max(254)),
      alsoIn: z
        .array(id)
        .max(MAX_WORKSPACES)
        .default([])
        .describe('Other workspaces of yours that the same link leads into.'),
    }),
    output: z.object({ id, url: z.string(), expiresAt: instant, mailed: z.boolean() }),
  },
  'DELETE /api/team/invites/:id': {
    summary: 'Withdraw an invitation, from every workspace that it leads into',
    access: 'owner',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'PUT /api/team/members/:id': {
    summary: "Change a teammate's role",
    access: 'owner',
    scope: 'session-only',
    params: byId,
    body: z.object({ role: teammateRole }),
    output: done,
  },
  'POST /api/team/members/:id/keep': {
    summary: 'Keep a teammate active when your plan has no room for all',
    access: 'owner',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'POST /api/team/members/:id/offer': {
    summary:
      'Offer the workspace to a teammate, in place of any other. It stays yours until they take it over',
    access: 'owner',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'DELETE /api/team/offer': {
    summary: 'Take the offer of the workspace back',
    access: 'owner',
    scope: 'session-only',
    output: done,
  },
  'DELETE /api/team/members/:id': {
    summary: 'Remove a teammate, at once',
    access: 'owner',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'GET /api/invites/:token': {
    summary: 'What an invitation offers. Reading it changes nothing',
    access: 'public',
    params: byToken,
    output: z.object({
      workspace: z.string().describe('The first of `workspaces`.'),
      workspaces: z.array(z.string()),
      from: z.string(),
      role: teammateRole,
    }),
  },
  'POST /api/invites/:token/accept': {
    summary: 'Join the workspaces of an invitation, and open the first',
    access: 'self',
    params: byToken,
    output: joined,
  },
} satisfies Routes;
