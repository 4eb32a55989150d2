import { done, type Handlers } from '../../features/handlers.ts';
import { rememberBrowser } from '../../features/identity/known-browser.ts';
import { clearSessionCookies, setSessionCookies } from '../../features/identity/session-cookies.ts';
import type { Services } from '../../features/services.ts';
import { readTimeZone } from '../../features/workspaces/time-zone.ts';
import { updateWorkspace } from '../../features/workspaces/workspaces.ts';
import { attachment } from '../../infra/http/attachment.ts';
import { deleteAccount } from './delete-account.ts';
import { editProfile } from './edit-profile.ts';
import { exportAccount } from './export-account.ts';
import { recoverAccount } from './recover-account.ts';
import { register } from './register.ts';

export const accountHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/register'({ body, request, reply }) {
      const { user, token } = await register(services, body, request.ip, request.headers['user-agent']);
      setSessionCookies(reply, token);
      rememberBrowser(services, reply, user);
      return { token };
    },

    async 'POST /api/auth/reset-password/:token'({ params, body, reply }) {
      rememberBrowser(services, reply, await recoverAccount(services, params.token, body.newPassword));
      return done('Your password has been reset. Log in with the new one.');
    },

    'PUT /api/auth/profile': ({ actor, body }) => editProfile(services, actor, body),

    async 'PUT /api/account/time-zone'({ actor, body }) {
      const timeZone = readTimeZone(body.timeZone);
      await updateWorkspace(services.db, actor.workspace.id, { timeZone });
      return { timeZone };
    },

    async 'GET /api/account/export'({ actor, reply }) {
      const zip = await exportAccount(services, actor);
      const name = `chapisha-${services.clock().toISOString().slice(0, 10)}.zip`;
      return reply.type('application/zip').header('content-disposition', attachment(name)).send(zip);
    },

    async 'POST /api/account/delete'({ actor, body, reply }) {
      await deleteAccount(services, actor, body.password);
      clearSessionCookies(reply);
      return done('Your account is deleted.');
    },
  }) satisfies Partial<Handlers>;
