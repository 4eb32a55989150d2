import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Contract, Received, RouteKey } from '../../contract/index.ts';
import type { EncodedAnswer } from '../infra/http/encoded-answer.ts';
import type { UserActor } from './access/actor.ts';
import type { Session } from './identity/sessions.ts';

export interface Call<Key extends RouteKey> {
  params: Received<Key, 'params'>;
  query: Received<Key, 'query'>;
  body: Received<Key, 'body'>;
  actor: Contract[Key] extends { access: 'public' } ? undefined : UserActor;
  /** Only in the routes about a user's own account. */
  session: Contract[Key] extends { access: 'self' } ? Session : undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<Key extends RouteKey> = Contract[Key] extends { output: unknown }
  ? Received<Key, 'output'> | EncodedAnswer<Received<Key, 'output'>>
  : FastifyReply;

/** One handler for each route of the contract; the compiler refuses a missing one. */
export type Handlers = { [Key in RouteKey]: (call: Call<Key>) => Promise<Answer<Key>> };

export const done = (message: string) => ({ success: true as const, message });
