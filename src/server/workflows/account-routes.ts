import { setSessionCookies } from '../features/identity/session-cookies.ts';
import type { Services } from '../features/services.ts';
import type { Handlers } from '../infra/http/handlers.ts';
import { register } from './register.ts';

export const accountHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/register'({ body, request, reply }) {
      const token = await register(services, body, request.ip);
      setSessionCookies(reply, token);
      return { token };
    },
  }) satisfies Partial<Handlers>;
