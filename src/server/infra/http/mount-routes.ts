import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { errorBody } from '../../../contract/fields.ts';
import { routeGroups, type RouteKey } from '../../../contract/index.ts';
import type { Route } from '../../../contract/route.ts';
import { isRole } from '../../../domain/team/roles.ts';
import { AppError } from '../errors.ts';
import { FORM_TYPE } from './api-scope.ts';
import { EncodedAnswer } from './encoded-answer.ts';
import type { Caller, Handlers } from './handlers.ts';
import { refuseUnstorableText } from './storable-text.ts';

export type Authenticate = (request: FastifyRequest, reply: FastifyReply, route: Route) => Promise<Caller>;

export interface Api {
  handlers: Handlers;
  authenticate: Authenticate;
}

/** Serves the contract. A route's access is checked here, before its body is read, so no handler can forget. */
export function mountRoutes(app: FastifyInstance, api: Promise<Api>): void {
  const callers = new WeakMap<FastifyRequest, Caller>();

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
          if (route.access !== 'public') callers.set(request, await authenticate(request, reply, route));
        },
        async preValidation(request) {
          request.body ??= {};
          refuseUnstorableText([request.params, request.query, request.body]);
        },
        async handler(request, reply) {
          const { params, query, body } = request;
          const caller = callers.get(request);
          const handler = (await api).handlers[key as RouteKey] as (call: object) => Promise<unknown>;
          try {
            const answer = await handler({ params, query, body, caller, request, reply });
            return answer instanceof EncodedAnswer ? await answer.bodyFor(reply) : answer;
          } catch (error) {
            throw caller && error instanceof AppError ? error.toldTo(caller.userId) : error;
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
