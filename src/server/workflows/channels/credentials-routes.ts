import type { FastifyReply, FastifyRequest } from 'fastify';
import type { DrawCredentials } from '../../../contract/connect-page.ts';
import type { Handlers } from '../../features/handlers.ts';
import { sessionCookie } from '../../features/identity/session-cookies.ts';
import { resumeSession } from '../../features/identity/sessions.ts';
import type { Services } from '../../features/services.ts';
import { loadLinkPages, sendLinkPage } from '../../infra/http/send-link-page.ts';
import { browserOf } from './connect-link-routes.ts';
import { connectTyped, readCredentialsPage, type Typist } from './type-credentials.ts';

export function credentialsHandlers(services: Services) {
  // A plain form cannot send the XSRF header. Its state, which is secret and belongs to one user, does that work.
  async function typistOf(request: FastifyRequest): Promise<Typist> {
    const token = sessionCookie(request);
    const session = token ? await resumeSession(services, token) : undefined;
    return { userId: session?.userId, browser: browserOf(request) };
  }

  return {
    async 'GET /add-account/:network'({ params, query, request, reply }) {
      return send(
        reply,
        await readCredentialsPage(services, await typistOf(request), { ...params, ...query }),
      );
    },

    async 'POST /add-account/:network'({ params, body: { state, ...typed }, request, reply }) {
      const result = await connectTyped(services, await typistOf(request), { ...params, state }, typed);
      return result !== 'expired' && 'next' in result
        ? reply.redirect(result.next, 303)
        : send(reply, result);
    },
  } satisfies Partial<Handlers>;
}

async function send(reply: FastifyReply, page: Parameters<DrawCredentials>[0]): Promise<FastifyReply> {
  const { drawCredentials } = await loadLinkPages<{ drawCredentials: DrawCredentials }>();
  if (page === 'expired') reply.status(404);
  else if (page.problem) reply.status(400);
  return sendLinkPage(reply.header('cache-control', 'no-store'), drawCredentials(page));
}
