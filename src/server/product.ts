import type { FastifyInstance } from 'fastify';
import { generationHandlers } from './features/generation/routes.ts';
import { identityHandlers } from './features/identity/routes.ts';
import { mediaHandlers } from './features/media/routes.ts';
import { postHandlers } from './features/posts/routes.ts';
import { publishingHandlers } from './features/publishing/routes.ts';
import type { Services } from './features/services.ts';
import { prepareApi } from './infra/http/api-scope.ts';
import type { Handlers } from './infra/http/handlers.ts';
import { mountRoutes } from './infra/http/mount-routes.ts';
import { addSecurityHeaders } from './infra/http/security-headers.ts';
import { serveWebApp } from './infra/http/web-app.ts';
import { authenticator } from './workflows/authenticate.ts';
import { platformHandlers } from './workflows/platform-routes.ts';
import { workflowHandlers } from './workflows/routes.ts';

/** The API and the web app, as one Fastify plugin. */
export async function product(app: FastifyInstance, { services }: { services: Services }): Promise<void> {
  const handlers: Handlers = {
    ...identityHandlers(services),
    ...mediaHandlers(services),
    ...postHandlers(services),
    ...publishingHandlers(services),
    ...generationHandlers(services),
    ...platformHandlers(services),
    ...workflowHandlers(services),
  };
  await addSecurityHeaders(app, services.config);
  await prepareApi(app);
  mountRoutes(app, handlers, authenticator(services));
  await serveWebApp(app);
}
