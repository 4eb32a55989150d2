import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Contract, Received, RouteKey } from '../../../contract/index.ts';
import type { MemberRole } from '../../../domain/team/roles.ts';
import type { EncodedAnswer } from './encoded-answer.ts';

export interface Workspace {
  id: string;
  name: string;
  timeZone: string;
}

/** Who is calling, and in which workspace. Every query starts from it. */
export interface Caller {
  userId: string;
  sessionId: string;
  workspace: Workspace;
  role: MemberRole;
}

export interface Call<Key extends RouteKey> {
  params: Received<Key, 'params'>;
  query: Received<Key, 'query'>;
  body: Received<Key, 'body'>;
  caller: Contract[Key] extends { access: 'public' } ? undefined : Caller;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<Key extends RouteKey> = Contract[Key] extends { output: unknown }
  ? Received<Key, 'output'> | EncodedAnswer<Received<Key, 'output'>>
  : FastifyReply;

/** One handler for each route of the contract; the compiler refuses a missing one. */
export type Handlers = { [Key in RouteKey]: (call: Call<Key>) => Promise<Answer<Key>> };

export const done = (message: string) => ({ success: true as const, message });
