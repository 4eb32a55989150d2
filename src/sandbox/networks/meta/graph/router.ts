import type { FastifyInstance } from 'fastify';
import { count } from '../../../core/counters.ts';
import { answerErrorsIn } from '../../../core/refusal.ts';
import { entryOf, originOf, paramsOf, type Params } from '../../../core/request.ts';
import type { World } from '../../../core/world.ts';
import { authenticate } from './authenticate.ts';
import { flagOf, type Call, type GraphNode } from './call.ts';
import { GRAPH_ERRORS, invalidParameter, missingObject } from './errors.ts';

export const VERSION = String.raw`/:version(^v\d+\.\d+$)`;

const CLOSED_TO_NEW_APPS = ['ids', 'date_format', 'method', 'callback', 'asyncbatch'];

type Finder = (call: Call, id: string) => GraphNode | undefined;

/** A Graph path is an id and perhaps an edge. Only the id tells what kind of object is meant. */
export function serveGraph(app: FastifyInstance, world: World, finders: Finder[]): void {
  answerErrorsIn(app, GRAPH_ERRORS);
  app.addHook('preHandler', async (request) => {
    const params = paramsOf(request);
    const closed = CLOSED_TO_NEW_APPS.find((name) => name in params);
    if (closed) throw invalidParameter(`The parameter ${closed} is not available to this app`);
  });

  app.route<{ Params: { id: string; edge?: string } }>({
    method: ['GET', 'POST', 'DELETE'],
    url: `${VERSION}/:id/:edge?`,
    handler(request, reply) {
      const { id, edge } = request.params;
      const action = edge ? `${request.method} ${edge}` : request.method;
      const params = paramsOf(request);
      countPublishing(world, action, params);

      const call = {
        ...authenticate(world, request),
        world,
        params,
        origin: originOf(request),
        url: request.url,
        reply,
      };
      const target = id === 'me' ? ownId(call) : id;
      const node = finders.map((find) => find(call, target)).find(Boolean);
      const handle = node && entryOf(node, action);
      if (!handle) throw missingObject(id);
      return handle();
    },
  });
}

/** Comes before every check, so that the counts show refused calls too. */
function countPublishing(world: World, action: string, params: Params): void {
  const publishesPhoto = action === 'POST photos' && flagOf(params, 'published') !== false;
  const publishesVideo = action.startsWith('POST video') && (params.upload_phase ?? 'finish') === 'finish';
  if (['POST feed', 'POST photo_stories'].includes(action) || publishesPhoto || publishesVideo)
    count(world, 'facebook.publish');
  if (action === 'POST media_publish') count(world, 'instagram.publish');
}

function ownId({ token }: Call): string {
  if (!token) throw invalidParameter('An active access token must be used to query the current user');
  return token.kind === 'page' ? (token.pageIds[0] ?? '') : token.personId;
}
