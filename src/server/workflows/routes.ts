import { writerLabel } from '../features/generation/choose-writer.ts';
import { setSessionCookies } from '../features/identity/session-cookies.ts';
import type { Services } from '../features/services.ts';
import { sandboxIsOn } from '../infra/config.ts';
import { assertHealthy } from '../infra/health.ts';
import { done, type Handlers } from '../infra/http/handlers.ts';
import { publicUrlWarning } from '../infra/http/origins.ts';
import { deleteMedia } from './delete-media.ts';
import { register } from './register.ts';

export const workflowHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/register'({ body, request, reply }) {
      const token = await register(services, body, request.ip);
      setSessionCookies(reply, token);
      return { token };
    },

    async 'DELETE /api/media/:id'({ caller, params }) {
      await deleteMedia(services, caller.workspace.id, params.id);
      return done('Deleted.');
    },

    async 'GET /api/health'() {
      await assertHealthy(services.db, services.clock());
      return { success: true, database: 'up', worker: 'up' };
    },

    'GET /api/site': async ({ request }) => ({
      companyName: services.config.COMPANY_NAME,
      sandbox: sandboxIsOn(services.config),
      writer: writerLabel(services.textModel),
      warning: publicUrlWarning(services.config, request),
    }),
  }) satisfies Partial<Handlers>;
