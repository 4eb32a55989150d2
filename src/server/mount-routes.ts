import type { FastifyInstance } from 'fastify';
import { errorBody } from '../contract/fields.ts';
import { routeGroups, type RouteKey } from '../contract/index.ts';
import type { Route } from '../contract/route.ts';
import { isRole } from '../domain/team/roles.ts';
import type { Api, BoundHandler } from './api.ts';
import { FORM_TYPE } from './infra/http/api-scope.ts';
import { EncodedAnswer } from './infra/http/encoded-answer.ts';
import { refuseUnstorableText } from './infra/http/storable-text.ts';

declare module 'fastify' {
  interface FastifyRequest {
    boundHandler: BoundHandler;
  }
}

/** Serves the contract. Permission is checked before a request's body is read. */
export function mountRoutes(app: FastifyInstance, api: Promise<Api>): void {
  app.decorateRequest('boundHandler');

  for (const [group, routes] of Object.entries(routeGroups)) {
    for (const [key, route] of Object.entries<Route>(routes)) {
      const [method = '', url = ''] = key.split(' ');
      app.route({
        method,
        url,
        schema: describe(group, route),
        config: { upload: route.upload, form: route.form, signed: route.signed },
        async onRequest(request, reply) {
          reply.header('cache-control', 'no-store');
          request.boundHandler = await (await api).handlerForRequest(key as RouteKey, request, reply);
        },
        async preValidation(request) {
          request.body ??= {};
          refuseUnstorableText([request.params, request.query, request.body]);
        },
        async handler(request, reply) {
          const { params, query, body } = request;
          const answer = await request.boundHandler({ params, query, body });
          return answer instanceof EncodedAnswer ? answer.bodyFor(reply) : answer;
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
