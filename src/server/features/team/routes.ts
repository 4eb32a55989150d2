import { done, type Handlers } from '../../infra/http/handlers.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { holdOn } from '../billing/seats.ts';
import { moveSession } from '../identity/sessions.ts';
import type { Services } from '../services.ts';
import { readTimeZone } from '../workspaces/time-zone.ts';
import { markOpened } from '../workspaces/workspaces.ts';
import { atStake } from './at-stake.ts';
import { declineWorkspace, offerWorkspace, takeOver, withdrawOffer } from './hand-over.ts';
import { acceptInvite, invite, readInvite, withdrawInvite } from './invites.ts';
import { changeRole, keepTeammate, leaveWorkspace, readTeam, removeTeammate } from './members.ts';
import { labelledWorkspaces } from './names.ts';
import { summarise } from './overview.ts';
import {
  addWorkspace,
  joinedWorkspace,
  keepWorkspace,
  removeWorkspace,
  renameWorkspace,
} from './own-workspaces.ts';

export function teamHandlers(services: Services) {
  const { db, config } = services;
  const byName = (userId: string) => labelledWorkspaces(db, userId);

  return {
    'GET /api/workspaces': async ({ caller }) => ({
      current: caller.workspace.id,
      workspaces: await byName(caller.userId),
      readOnly: (await holdOn(services, caller.userId, caller.workspace))?.message ?? null,
    }),

    'GET /api/workspaces/overview': async ({ caller }) => summarise(services, await byName(caller.userId)),

    'GET /api/workspaces/at-stake': ({ caller }) => atStake(services, caller.userId),

    'POST /api/workspaces': ({ caller, body }) =>
      addWorkspace(
        services,
        caller.userId,
        body.name,
        readTimeZone(body.timeZone ?? caller.workspace.timeZone),
      ),

    async 'POST /api/workspaces/:id/open'({ caller, params }) {
      const workspace = await joinedWorkspace(db, caller.userId, params.id);
      await markOpened(db, caller.userId, workspace.id);
      await moveSession(db, caller.sessionId, workspace.id);
      return workspace;
    },

    async 'POST /api/workspaces/:id/keep'({ caller, params }) {
      await keepWorkspace(services, caller.userId, params.id);
      return done('The workspace is active.');
    },

    async 'POST /api/workspaces/:id/leave'({ caller, params }) {
      const workspace = await joinedWorkspace(db, caller.userId, params.id);
      await leaveWorkspace(services, caller.userId, workspace);
      return done(`You have left ${workspace.name}.`);
    },

    async 'POST /api/workspaces/:id/delete'({ caller, params, body }) {
      await removeWorkspace(services, caller.userId, params.id, body.name);
      return done('The workspace is deleted.');
    },

    async 'POST /api/workspaces/:id/take-over'({ caller, params, body }) {
      await takeOver(services, caller.userId, params.id, body.anyway);
      return done('The workspace is yours.');
    },

    async 'POST /api/workspaces/:id/decline'({ caller, params }) {
      await declineWorkspace(services, caller.userId, params.id);
      return done('The offer is declined.');
    },

    async 'PUT /api/workspace'({ caller, body }) {
      await renameWorkspace(db, caller.userId, caller.workspace.id, body.name);
      return done('The workspace is renamed.');
    },

    'GET /api/team': ({ caller }) => readTeam(services, caller),

    async 'POST /api/team/invites'({ caller, body, request }) {
      const origin = browserOrigin(config, request);
      const { path, expiresAt, ...rest } = await invite(services, caller, body);
      return { ...rest, url: origin + path, expiresAt: expiresAt.toISOString() };
    },

    async 'DELETE /api/team/invites/:id'({ caller, params }) {
      await withdrawInvite(db, caller.workspace.id, params.id);
      return done('The invitation is withdrawn.');
    },

    async 'PUT /api/team/members/:id'({ caller, params, body }) {
      const ended = await changeRole(services, caller, params.id, body.role);
      return done(`The role is changed.${ended}`);
    },

    async 'POST /api/team/members/:id/keep'({ caller, params }) {
      await keepTeammate(db, caller, params.id);
      return done('The teammate is active.');
    },

    async 'POST /api/team/members/:id/offer'({ caller, params }) {
      await offerWorkspace(services, caller, params.id);
      return done('The workspace is offered. It stays yours until they accept.');
    },

    async 'DELETE /api/team/offer'({ caller }) {
      await withdrawOffer(db, caller.workspace.id);
      return done('The offer is taken back.');
    },

    async 'DELETE /api/team/members/:id'({ caller, params }) {
      const ended = await removeTeammate(services, caller, params.id);
      return done(`The teammate is removed.${ended}`);
    },

    async 'GET /api/invites/:token'({ params }) {
      const { workspace, from, role } = await readInvite(services, params.token);
      return { workspace, from, role };
    },

    async 'POST /api/invites/:token/accept'({ caller, params }) {
      const workspace = await acceptInvite(services, caller.userId, params.token);
      await moveSession(db, caller.sessionId, workspace.id);
      return workspace;
    },
  } satisfies Partial<Handlers>;
}
