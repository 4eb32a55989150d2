import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MCP_PATH } from '../../domain/automation/keys.ts';
import type { Api } from '../api.ts';
import type { KeyActor } from '../features/access/actor.ts';
import { bearerToken } from '../features/identity/identify.ts';
import { actorOfKey, actorOfLiveKey } from '../features/keys/key-actor.ts';
import { challenge } from '../features/oauth/metadata.ts';
import { findToken } from '../features/oauth/tokens.ts';
import type { Services } from '../features/services.ts';
import { AppError } from '../infra/errors.ts';
import { browserOrigin } from '../infra/http/origins.ts';

/** Room for a picture of 3 MB in base64. */
const MAX_BYTES = 4 * 1024 * 1024;
// Their servers may name themselves in `Origin`.
const ASSISTANTS = ['https://claude.ai', 'https://claude.com', 'https://chatgpt.com'];

export interface Caller {
  actor: KeyActor;
  origin: string;
  /** It came by OAuth, so its client can ask the user for more scopes. */
  isConnection: boolean;
}

/** Serves MCP. The caller is checked before the body is read, and the SDK is loaded by the first one who passes. */
export async function mountMcp(outer: FastifyInstance, api: Promise<Api>): Promise<void> {
  const callers = new WeakMap<FastifyRequest, Caller>();
  await outer.register(async (app) => {
    // The SDK parses the body, so that a malformed one is answered in JSON-RPC.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
    app.route({
      method: ['GET', 'POST', 'DELETE'],
      url: MCP_PATH,
      schema: { hide: true },
      bodyLimit: MAX_BYTES,
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        callers.set(request, await admit((await api).services, request, reply));
      },
      async handler(request, reply) {
        const { answerMcp } = await import('./answer-mcp.ts');
        return reply.send(await answerMcp(await api, callers.get(request) as Caller, request));
      },
    });
  });
}

async function admit(services: Services, request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
  const origin = browserOrigin(services.config, request);
  if (request.headers.origin !== undefined && ![origin, ...ASSISTANTS].includes(request.headers.origin))
    throw new AppError(403, 'origin', 'A page on another site cannot call this address.');
  const token = bearerToken(request);
  try {
    const byKey = await actorOfKey(services, request);
    if (byKey) return { actor: byKey, origin, isConnection: false };
    const found = await findToken(services, 'access', token);
    if (!found)
      throw new AppError(401, 'unauthenticated', 'Sign in by OAuth, or send a key as a bearer token.');
    return { actor: await actorOfLiveKey(services, found.connection), origin, isConnection: true };
  } catch (error) {
    if (error instanceof AppError && error.status === 401)
      reply.header('www-authenticate', challenge(origin, token !== undefined));
    throw error;
  }
}
