import type { FastifyReply, FastifyRequest } from 'fastify';
import { ACCOUNT_FIELD, type DrawConnect } from '../../../contract/connect-page.ts';
import { HOUR, SECOND } from '../../../domain/time/durations.ts';
import {
  listConnectLinks,
  makeConnectLink,
  openConnectLink,
  revokeConnectLink,
} from '../../features/channels/connect-links.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import type { Services } from '../../features/services.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { loadLinkPages, sendLinkPage } from '../../infra/http/send-link-page.ts';
import { randomToken } from '../../infra/tokens.ts';
import { beginByLink, confirmByLink, readConnectPage } from './connect-by-link.ts';

const BROWSER_COOKIE = 'chapisha_connect';

/** Without the cookie it gives a new secret, which matches no attempt. */
export const browserOf = (request: FastifyRequest) => request.cookies[BROWSER_COOKIE] || randomToken();

export function connectLinkHandlers(services: Services) {
  const { config } = services;
  return {
    async 'POST /api/connect-links'({ actor, body, request }) {
      const link = await makeConnectLink(services, actor, body.days, browserOrigin(config, request));
      return { ...done('The link is ready.'), ...link };
    },

    'GET /api/connect-links': ({ actor, request }) =>
      listConnectLinks(services, actor.workspace.id, browserOrigin(config, request)),

    async 'DELETE /api/connect-links/:id'({ actor, params }) {
      await revokeConnectLink(services, actor.workspace.id, params.id);
      return done('The link no longer works.');
    },

    'GET /connect': ({ reply }) => send(reply, 'unfinished'),

    async 'GET /connect/:token'({ params, query: { choose, failed, leftOut, ...query }, request, reply }) {
      const link = await openConnectLink(services, params.token);
      if (!link) return send(reply, 'dead');
      const page = await readConnectPage(services, { link, browser: browserOf(request) }, choose);
      const failure = choose && !page.choice ? 'expired' : failed;
      return send(reply, { ...page, failure, leftOut, isDone: query.done !== undefined });
    },

    async 'GET /connect/:token/:network'({ params, query, request, reply }) {
      const link = await openConnectLink(services, params.token);
      if (!link) return send(reply, 'dead');
      const browser = browserOf(request);
      // Lax, so that it comes back from the network, but not with a form that another site sends.
      reply.setCookie(BROWSER_COOKIE, browser, {
        path: '/',
        httpOnly: true,
        sameSite: 'lax',
        secure: request.protocol === 'https',
        maxAge: HOUR / SECOND,
      });
      return reply.redirect(
        await beginByLink(
          services,
          { link, browser },
          { ...params, ...query },
          browserOrigin(config, request),
        ),
      );
    },

    async 'POST /connect/:token'({ params, body, request, reply }) {
      const link = await openConnectLink(services, params.token);
      if (!link) return send(reply, 'dead');
      const accountIds = Object.keys(body)
        .filter((name) => name.startsWith(ACCOUNT_FIELD))
        .map((name) => name.slice(ACCOUNT_FIELD.length));
      return reply.redirect(
        await confirmByLink(services, { link, browser: browserOf(request) }, body.choice, accountIds),
        303,
      );
    },
  } satisfies Partial<Handlers>;
}

async function send(reply: FastifyReply, page: Parameters<DrawConnect>[0]): Promise<FastifyReply> {
  const { drawConnect } = await loadLinkPages<{ drawConnect: DrawConnect }>();
  if (page === 'dead') reply.status(404);
  return sendLinkPage(reply, drawConnect(page));
}
