import type { FastifyInstance } from 'fastify';
import { errorBody } from '../contract/fields.ts';
import { routeGroups, type RouteKey } from '../contract/index.ts';
import type { Route } from '../contract/route.ts';
import { isRole } from '../domain/team/roles.ts';
import { capitalise } from '../domain/text/words.ts';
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
        schema: describe(group, key, route),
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

function describe(group: string, key: string, route: Route) {
  const { summary, access, scope = 'session-only', params, query, body, form, output } = route;
  const forKeys = scope === 'session-only' ? 'No key can call it.' : `A key needs the scope \`${scope}\`.`;
  const ways: Record<string, string[]>[] = [
    { session: [] },
    ...(scope === 'session-only' ? [] : [{ key: [scope] }]),
  ];
  return {
    summary,
    operationId: operationIdOf(key),
    ...(isRole(access) && { description: `Least role in the workspace: ${access}. ${forKeys}` }),
    tags: [group],
    security: access === 'public' ? [] : ways,
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(form && { consumes: [FORM_TYPE] }),
    response: { ...(output && { 200: output }), default: errorBody },
  };
}

/** The name that a generated client gives a route: `GET /api/posts/:id/history` is `getPostsByIdHistory`. */
function operationIdOf(key: string): string {
  const [method = '', ...words] = key.replace('/api/', '').replaceAll(':', 'by-').split(/\W+/);
  return method.toLowerCase() + words.map(capitalise).join('');
}
