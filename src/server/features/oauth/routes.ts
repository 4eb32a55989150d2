import type { FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '../../infra/errors.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import type { Call, Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { registerClient } from './clients.ts';
import { allowRequest, denyRequest, previewRequest } from './consent.ts';
import { formFields, issueTokens } from './issue-tokens.ts';
import { resourceMetadata, serverMetadata } from './metadata.ts';
import { revokeByToken } from './tokens.ts';

export function oauthHandlers(services: Services) {
  const originOf = (request: FastifyRequest) => browserOrigin(services.config, request);
  const asking = ({
    actor,
    request,
    body,
  }: Pick<Call<'POST /api/oauth/preview'>, 'actor' | 'request' | 'body'>) => ({
    actor,
    origin: originOf(request),
    request: body.request,
  });

  return {
    'GET /.well-known/oauth-protected-resource': async ({ request, reply }) =>
      reply.send(resourceMetadata(originOf(request))),

    'GET /.well-known/oauth-protected-resource/mcp': async ({ request, reply }) =>
      reply.send(resourceMetadata(originOf(request))),

    'GET /.well-known/oauth-authorization-server': async ({ request, reply }) =>
      reply.send(serverMetadata(originOf(request))),

    'POST /oauth/register': ({ request, reply }) =>
      answerAsOauth(reply.status(201), () => registerClient(services, request.body, request.ip)),

    'POST /oauth/token': ({ request, reply }) =>
      answerAsOauth(reply, () => issueTokens(services, originOf(request), request)),

    async 'POST /oauth/revoke'({ request, reply }) {
      await revokeByToken(services, formFields.parse(request.body).token);
      return reply.send({});
    },

    'POST /api/oauth/preview': (call) => previewRequest(services, asking(call)),

    'POST /api/oauth/allow': async (call) => ({
      redirectTo: await allowRequest(services, asking(call), call.body),
    }),

    'POST /api/oauth/deny': async (call) => ({ redirectTo: await denyRequest(services, asking(call)) }),
  } satisfies Partial<Handlers>;
}

async function answerAsOauth(reply: FastifyReply, work: () => Promise<unknown>): Promise<FastifyReply> {
  try {
    return reply.send(await work());
  } catch (error) {
    if (!(error instanceof AppError) || error.status !== 400) throw error;
    return reply.status(400).send({ error: error.code, error_description: error.message });
  }
}
