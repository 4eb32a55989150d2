import { rememberBrowser } from '../../features/identity/known-browser.ts';
import { toProfile } from '../../features/identity/profile.ts';
import { clearSessionCookies, setSessionCookies } from '../../features/identity/session-cookies.ts';
import { getUser, updateUser } from '../../features/identity/users.ts';
import type { Services } from '../../features/services.ts';
import { isNameTaken } from '../../features/team/names.ts';
import { lockWorkspace } from '../../features/workspaces/lock-workspace.ts';
import { readTimeZone } from '../../features/workspaces/time-zone.ts';
import { updateWorkspace } from '../../features/workspaces/workspaces.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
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

    'PUT /api/auth/profile': ({ caller, body }) =>
      services.db.transaction(async (db) => {
        await lockWorkspace(db, caller.workspace.id);
        const before = await getUser(db, caller.userId);
        const user = await updateUser(db, caller.userId, {
          ...body,
          company: body.company === null ? '' : body.company,
        });
        // A workspace follows the profile's name until it is given its own.
        const name = user.company || user.fullName;
        const follows =
          caller.role === 'owner' && caller.workspace.name === (before.company || before.fullName);
        if (follows && !(await isNameTaken(db, caller.userId, name, caller.workspace.id)))
          await updateWorkspace(db, caller.workspace.id, { name });
        return toProfile({ ...services, db }, user, caller.workspace.timeZone);
      }),

    async 'PUT /api/account/time-zone'({ caller, body }) {
      const timeZone = readTimeZone(body.timeZone);
      await updateWorkspace(services.db, caller.workspace.id, { timeZone });
      return { timeZone };
    },

    async 'GET /api/account/export'({ caller, reply }) {
      const zip = await exportAccount(services, caller);
      const name = `chapisha-${services.clock().toISOString().slice(0, 10)}.zip`;
      return reply
        .type('application/zip')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(zip);
    },

    async 'POST /api/account/delete'({ caller, body, reply }) {
      await deleteAccount(services, caller, body.password);
      clearSessionCookies(reply);
      return done('Your account is deleted.');
    },
  }) satisfies Partial<Handlers>;
