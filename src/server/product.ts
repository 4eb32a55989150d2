import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { createApi, type Api } from './api.ts';
import { againHandlers } from './features/again/routes.ts';
import { analyticsHandlers } from './features/analytics/routes.ts';
import { answerHandlers } from './features/answers/routes.ts';
import { approvalHandlers } from './features/approvals/routes.ts';
import { calendarHandlers } from './features/calendar/routes.ts';
import { campaignHandlers } from './features/campaigns/routes.ts';
import { composingHandlers } from './features/composer/routes.ts';
import type { Handlers } from './features/handlers.ts';
import { identityHandlers } from './features/identity/routes.ts';
import { importHandlers } from './features/imports/routes.ts';
import { inboxHandlers } from './features/inbox/routes.ts';
import { keyHandlers } from './features/keys/routes.ts';
import { mailHandlers } from './features/mail/routes.ts';
import { mediaHandlers } from './features/media/routes.ts';
import { needsYouHandlers } from './features/needs-you/routes.ts';
import { pushHandlers } from './features/notifications/push/routes.ts';
import { noticeHandlers } from './features/notifications/routes.ts';
import { oauthHandlers } from './features/oauth/routes.ts';
import { posterHandlers } from './features/posters/routes.ts';
import { postHandlers } from './features/posts/routes.ts';
import { productHandlers } from './features/products/routes.ts';
import { publishingHandlers } from './features/publishing/routes.ts';
import { replaceHandlers } from './features/replace/routes.ts';
import { reportHandlers } from './features/reports/routes.ts';
import { rewordingHandlers } from './features/rewording/routes.ts';
import { runHandlers } from './features/runs/routes.ts';
import { salesHandlers } from './features/sales/routes.ts';
import type { Services } from './features/services.ts';
import { slotHandlers } from './features/slots/routes.ts';
import { supportHandlers } from './features/support/routes.ts';
import { teamHandlers } from './features/team/routes.ts';
import { webhookHandlers } from './features/webhooks/routes.ts';
import { writerHandlers } from './features/writer/routes.ts';
import type { Config } from './infra/config.ts';
import { prepareApi } from './infra/http/api-scope.ts';
import { addSecurityHeaders } from './infra/http/security-headers.ts';
import { serveWebApp } from './infra/http/web-app.ts';
import { mountMcp } from './mcp/mount-mcp.ts';
import { mountRoutes } from './mount-routes.ts';
import { accountHandlers } from './workflows/account/routes.ts';
import { billingHandlers } from './workflows/billing/routes.ts';
import { brandHandlers } from './workflows/brand/routes.ts';
import { connectLinkHandlers } from './workflows/channels/connect-link-routes.ts';
import { credentialsHandlers } from './workflows/channels/credentials-routes.ts';
import { metaCallbackHandlers } from './workflows/channels/meta-callback-routes.ts';
import { reminderHandlers } from './workflows/channels/reminder-routes.ts';
import { platformHandlers } from './workflows/channels/routes.ts';
import { aiHandlers } from './workflows/console/ai-routes.ts';
import { consoleHandlers } from './workflows/console/routes.ts';
import { galleryHandlers } from './workflows/gallery/routes.ts';
import { postWorkflowHandlers } from './workflows/posts/routes.ts';
import { resultHandlers } from './workflows/results/routes.ts';
import { siteHandlers } from './workflows/site/routes.ts';

/** The API and the web app, as one Fastify plugin. It can be set up before the API's services are open. */
export async function product(
  app: FastifyInstance,
  { config, api }: { config: Config; api: Promise<Api> },
): Promise<void> {
  await addSecurityHeaders(app, config);
  // Requests are never unpacked, since a small one could unpack to any size.
  await app.register(compress, { encodings: ['br', 'gzip'], threshold: 1400, globalDecompression: false });
  await prepareApi(app);
  mountRoutes(app, api);
  await mountMcp(app, api);
  await serveWebApp(app, config);
}

export const apiOf = (services: Services): Api => createApi(services, handlersOf(services));

function handlersOf(services: Services): Handlers {
  return {
    ...identityHandlers(services),
    ...mediaHandlers(services),
    ...postHandlers(services),
    ...postWorkflowHandlers(services),
    ...rewordingHandlers(services),
    ...approvalHandlers(services),
    ...calendarHandlers(services),
    ...slotHandlers(services),
    ...importHandlers(services),
    ...composingHandlers(services),
    ...replaceHandlers(services),
    ...publishingHandlers(services),
    ...brandHandlers(services),
    ...productHandlers(services),
    ...salesHandlers(services),
    ...writerHandlers(services),
    ...answerHandlers(services),
    ...runHandlers(services),
    ...campaignHandlers(services),
    ...againHandlers(services),
    ...posterHandlers(services),
    ...platformHandlers(services),
    ...connectLinkHandlers(services),
    ...credentialsHandlers(services),
    ...mailHandlers(services),
    ...inboxHandlers(services),
    ...analyticsHandlers(services),
    ...resultHandlers(services),
    ...reportHandlers(services),
    ...supportHandlers(services),
    ...accountHandlers(services),
    ...billingHandlers(services),
    ...consoleHandlers(services),
    ...aiHandlers(services),
    ...galleryHandlers(services),
    ...metaCallbackHandlers(services),
    ...needsYouHandlers(services),
    ...noticeHandlers(services),
    ...pushHandlers(services),
    ...reminderHandlers(services),
    ...siteHandlers(services),
    ...teamHandlers(services),
    ...keyHandlers(services),
    ...oauthHandlers(services),
    ...webhookHandlers(services),
  };
}
