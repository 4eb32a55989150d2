import type { FastifyReply, FastifyRequest } from 'fastify';
import { ROUTES, type RouteKey } from '../contract/index.ts';
import type { Route } from '../contract/route.ts';
import type { UserActor } from './features/access/actor.ts';
import { authenticate } from './features/access/authenticate.ts';
import { authorize } from './features/access/authorize.ts';
import { requireActiveSeat } from './features/billing/seats.ts';
import type { Handlers } from './features/handlers.ts';
import { noteAction } from './features/keys/activity.ts';
import { actorOfKey } from './features/keys/key-actor.ts';
import type { Services } from './features/services.ts';
import { AppError, signInRequired } from './infra/errors.ts';

/** A route's handler, for one actor. The input must have passed the route's schemas. */
export type BoundHandler = (input: object) => Promise<unknown>;

export type Api = ReturnType<typeof createApi>;

/** Keeps the handlers to itself, so that nothing reaches one without the checks of `handlerFor`. */
export function createApi(services: Services, handlers: Handlers) {
  /** Refuses an actor whose role, scopes or plan do not allow the route. It needs no HTTP request. */
  async function handlerFor(key: RouteKey, actor: UserActor | undefined): Promise<BoundHandler> {
    const route: Route = ROUTES[key];
    const handler = handlers[key] as BoundHandler;
    if (route.access === 'public') return handler;
    if (!actor) throw signInRequired();

    await authorize(services.db, actor, route);
    // The owner's own routes stay open, since they include choosing what stays active.
    if (route.access === 'contributor' || route.access === 'editor') await requireActiveSeat(services, actor);
    return async (input) => {
      try {
        const answer = await handler({ ...input, actor });
        if (actor.via.kind === 'key') await noteAction(services, actor.via.id, key, answer);
        return answer;
      } catch (error) {
        throw error instanceof AppError ? error.wordedFor(actor.userId) : error;
      }
    };
  }

  async function handlerForRequest(
    key: RouteKey,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<BoundHandler> {
    const route: Route = ROUTES[key];
    const signedIn = route.access === 'public' ? undefined : await signIn(request, reply, route);
    const handler = await handlerFor(key, signedIn?.actor);
    return (input) => handler({ ...input, session: signedIn?.session, request, reply });
  }

  async function signIn(request: FastifyRequest, reply: FastifyReply, route: Route) {
    const actor = await actorOfKey(services, request);
    return actor ? { actor, session: undefined } : authenticate(services, request, reply, route);
  }

  return { services, handlerFor, handlerForRequest };
}
