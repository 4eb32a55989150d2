import { done, type Handlers } from '../../features/handlers.ts';
import { rememberBrowser } from '../../features/identity/known-browser.ts';
import { toProfile } from '../../features/identity/profile.ts';
import { clearSessionCookies, setSessionCookies } from '../../features/identity/session-cookies.ts';
import { getUser, updateUser } from '../../features/identity/users.ts';
import type { Services } from '../../features/services.ts';
import { isNameTaken } from '../../features/team/names.ts';
import { lockWorkspace } from '../../features/workspaces/lock-workspace.ts';
import { readTimeZone } from '../../features/workspaces/time-zone.ts';
import { updateWorkspace } from '../../features/workspaces/workspaces.ts';
import { deleteAccount } from './delete-account.ts';
import { exportAccount } from './export-account.ts';
import { register } from './register.ts';

export const accountHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/register'({ body, request, reply }) {
      const { user, token } = await register(services, body, request.ip, request.headers['user-agent']);
      setSessionCookies(reply, token);
      rememberBrowser(services, reply, user);
      return { token };
    },

    'PUT /api/auth/profile': ({ actor, body }) =>
      services.db.transaction(async (db) => {
        await lockWorkspace(db, actor.workspace.id);
        const before = await getUser(db, actor.userId);
        const user = await updateUser(db, actor.userId, {
          ...body,
          company: body.company === null ? '' : body.company,
        });
        // A workspace follows the profile's name until it is given its own.
        const name = user.company || user.fullName;
        const follows =
          actor.role === 'owner' && actor.workspace.name === (before.company || before.fullName);
        if (follows && !(await isNameTaken(db, actor.userId, name, actor.workspace.id)))
          await updateWorkspace(db, actor.workspace.id, { name });
        return toProfile({ ...services, db }, user, actor.workspace.timeZone);
      }),

    async 'PUT /api/account/time-zone'({ actor, body }) {
      const timeZone = readTimeZone(body.timeZone);
      await updateWorkspace(services.db, actor.workspace.id, { timeZone });
      return { timeZone };
    },

    async 'GET /api/account/export'({ actor, reply }) {
      const zip = await exportAccount(services, actor);
      const name = `chapisha-${services.clock().toISOString().slice(0, 10)}.zip`;
      return reply
        .type('application/zip')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(zip);
    },

    async 'POST /api/account/delete'({ actor, body, reply }) {
      await deleteAccount(services, actor, body.password);
      clearSessionCookies(reply);
      return done('Your account is deleted.');
    },
  }) satisfies Partial<Handlers>;
