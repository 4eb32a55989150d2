import { browserOrigin } from '../../infra/http/origins.ts';
import { whyReadOnly } from '../billing/seats.ts';
import { done, type Handlers } from '../handlers.ts';
import { moveSession } from '../identity/sessions.ts';
import type { Services } from '../services.ts';
import { declineWorkspace, offerWorkspace, takeOver, withdrawOffer } from './hand-over.ts';
import { acceptInvite, invite, readInvite, withdrawInvite } from './invites.ts';
import { changeRole, keepTeammate, leaveWorkspace, removeTeammate } from './members.ts';
import { labelledWorkspaces } from './names.ts';
import { openWorkspace } from './open-workspace.ts';
import { addWorkspace, keepWorkspace, removeWorkspace, renameWorkspace } from './own-workspaces.ts';
import { previewLeaving } from './preview-leaving.ts';
import { readTeam } from './read-team.ts';
import { summariseWorkspaces } from './summarise-workspaces.ts';
import { addTeammate, listTeammates, removeFromAll } from './teammates.ts';
import { worksAlone } from './works-alone.ts';

export function teamHandlers(services: Services) {
  const { db, config } = services;

  return {
    'GET /api/workspaces': async ({ actor }) => ({
      current: actor.workspace.id,
      workspaces: await labelledWorkspaces(db, actor.userId),
      readOnly: (await whyReadOnly(services, actor))?.message ?? null,
      alone: await worksAlone(services, actor),
    }),

    'GET /api/workspaces/overview': ({ actor }) => summariseWorkspaces(services, actor),

    'GET /api/workspaces/at-stake': ({ actor }) => previewLeaving(services, actor),

    'POST /api/workspaces': ({ actor, body }) => addWorkspace(services, actor, body),

    'POST /api/workspaces/:id/open': ({ session, params }) => openWorkspace(db, session, params.id),

    async 'POST /api/workspaces/:id/keep'({ actor, params }) {
      await keepWorkspace(services, actor, params.id);
      return done('The workspace is active.');
    },

    async 'POST /api/workspaces/:id/leave'({ actor, params }) {
      const { name } = await leaveWorkspace(services, actor, params.id);
      return done(`You have left ${name}.`);
    },

    async 'POST /api/workspaces/:id/delete'({ actor, params, body }) {
      await removeWorkspace(services, actor, params.id, body.name);
      return done('The workspace is deleted.');
    },

    async 'POST /api/workspaces/:id/take-over'({ actor, params, body }) {
      await takeOver(services, actor, params.id, body.anyway);
      return done('The workspace is yours.');
    },

    async 'POST /api/workspaces/:id/decline'({ actor, params }) {
      await declineWorkspace(services, actor, params.id);
      return done('The offer is declined.');
    },

    async 'PUT /api/workspace'({ actor, body }) {
      await renameWorkspace(services, actor, body.name);
      return done('The workspace is renamed.');
    },

    'GET /api/team': ({ actor }) => readTeam(services, actor),

    async 'POST /api/team/invites'({ actor, body, request }) {
      const origin = browserOrigin(config, request);
      const { path, expiresAt, ...rest } = await invite(services, actor, body);
      return { ...rest, url: origin + path, expiresAt: expiresAt.toISOString() };
    },

    async 'DELETE /api/team/invites/:id'({ actor, params }) {
      await withdrawInvite(db, actor, params.id);
      return done('The invitation is withdrawn.');
    },

    async 'PUT /api/team/members/:id'({ actor, params, body }) {
      const ended = await changeRole(services, actor, params.id, body.role);
      return done(`The role is changed.${ended}`);
    },

    async 'POST /api/team/members/:id/keep'({ actor, params }) {
      await keepTeammate(db, actor, params.id);
      return done('The teammate is active.');
    },

    async 'POST /api/team/members/:id/offer'({ actor, params }) {
      await offerWorkspace(services, actor, params.id);
      return done('The workspace is offered. It stays yours until they accept.');
    },

    async 'DELETE /api/team/offer'({ actor }) {
      await withdrawOffer(db, actor);
      return done('The offer is taken back.');
    },

    async 'DELETE /api/team/members/:id'({ actor, params }) {
      const ended = await removeTeammate(services, actor, params.id);
      return done(`The teammate is removed.${ended}`);
    },

    'GET /api/teammates': ({ actor }) => listTeammates(services, actor),

    'POST /api/teammates/:id/workspaces': async ({ actor, params, body }) =>
      done(await addTeammate(services, actor.userId, params.id, body)),

    async 'DELETE /api/teammates/:id'({ actor, params }) {
      const ended = await removeFromAll(services, actor.userId, params.id);
      return done(`The teammate is removed from all your workspaces.${ended}`);
    },

    async 'GET /api/invites/:token'({ params }) {
      const { first, places, from } = await readInvite(services, params.token);
      return { workspace: first.name, workspaces: places.map(({ name }) => name), from, role: first.role };
    },

    async 'POST /api/invites/:token/accept'({ actor, session, params }) {
      const workspace = await acceptInvite(services, actor.userId, params.token);
      await moveSession(db, session.id, workspace.id);
      return workspace;
    },
  } satisfies Partial<Handlers>;
}
