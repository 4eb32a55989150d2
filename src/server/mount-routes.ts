import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { errorBody } from '../contract/fields.ts';
import { routeGroups, type RouteKey } from '../contract/index.ts';
import type { Route } from '../contract/route.ts';
import { isRole } from '../domain/team/roles.ts';
import type { UserActor } from './features/access/actor.ts';
import type { Handlers } from './features/handlers.ts';
import type { Session } from './features/identity/sessions.ts';
import { AppError } from './infra/errors.ts';
import { FORM_TYPE } from './infra/http/api-scope.ts';
import { EncodedAnswer } from './infra/http/encoded-answer.ts';
import { refuseUnstorableText } from './infra/http/storable-text.ts';

interface SignedIn {
  actor: UserActor;
  session: Session;
}

export type Authenticate = (request: FastifyRequest, reply: FastifyReply, route: Route) => Promise<SignedIn>;

export interface Api {
  handlers: Handlers;
  authenticate: Authenticate;
}

/** Serves the contract. A route's access is checked here, before its body is read, so no handler can forget. */
export function mountRoutes(app: FastifyInstance, api: Promise<Api>): void {
  const signedIn = new WeakMap<FastifyRequest, SignedIn>();

  for (const [group, routes] of Object.entries(routeGroups)) {
    for (const [key, route] of Object.entries<Route>(routes)) {
      const [method = '', url = ''] = key.split(' ');
      app.route({
        method,
        url,
        schema: describe(group, route),
        config: { upload: route.upload, form: route.form },
        async onRequest(request, reply) {
          reply.header('cache-control', 'no-store');
          const { authenticate } = await api;
          if (route.access !== 'public') signedIn.set(request, await authenticate(request, reply, route));
        },
        async preValidation(request) {
          request.body ??= {};
          refuseUnstorableText([request.params, request.query, request.body]);
        },
        async handler(request, reply) {
          const { params, query, body } = request;
          const { actor, session } = signedIn.get(request) ?? {};
          const handler = (await api).handlers[key as RouteKey] as (call: object) => Promise<unknown>;
          try {
            const answer = await handler({ params, query, body, actor, session, request, reply });
            return answer instanceof EncodedAnswer ? await answer.bodyFor(reply) : answer;
          } catch (error) {
            throw actor && error instanceof AppError ? error.toldTo(actor.userId) : error;
          }
        },
      });
    }
  }
}

function describe(group: string, route: Route) {
  const { summary, access, params, query, body, form, output } = route;
  return {
    summary,
    ...(isRole(access) && { description: `Least role in the workspace: ${access}.` }),
    tags: [group],
    security: access === 'public' ? [] : [{ session: [] }],
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(form && { consumes: [FORM_TYPE] }),
    response: { ...(output && { 200: output }), default: errorBody },
  };
}
