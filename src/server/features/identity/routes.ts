import { badInput } from '../../infra/errors.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { logIn } from './log-in.ts';
import { clearSessionCookies, sessionCookie, setSessionCookies } from './session-cookies.ts';
import { endSession, spendReturnCode } from './sessions.ts';
import { getUser } from './users.ts';

export const identityHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/login'({ body, request, reply }) {
      const token = await logIn(services, { ...body, address: request.ip });
      setSessionCookies(reply, token);
      return { token };
    },

    async 'POST /api/auth/logout'({ caller, reply }) {
      await endSession(services.db, caller.sessionId);
      clearSessionCookies(reply);
      return done('You are logged out.');
    },

    async 'POST /api/auth/exchange'({ body, request }) {
      const token = sessionCookie(request);
      if (token && (await spendReturnCode(services, token, body.code))) return { token };
      throw badInput('bad_code', 'This code has been used, has expired, or belongs to another browser.');
    },

    async 'GET /api/auth/profile'({ caller }) {
      const { id, fullName, username, email, company, role } = await getUser(services.db, caller.userId);
      return { id, fullName, username, email, company, role, timeZone: caller.workspace.timeZone };
    },
  }) satisfies Partial<Handlers>;
