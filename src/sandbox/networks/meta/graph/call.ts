import type { FastifyReply } from 'fastify';
import { textOf, type Params } from '../../../core/request.ts';
import { SECOND } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { pageOf } from '../accounts.ts';
import { pageSettingsOf, type Task } from '../settings.ts';
import type { Caller } from './authenticate.ts';
import { graphError, invalidParameter, missingObject } from './errors.ts';

/** One authenticated request to the Graph API. */
export type Call = Caller & {
  world: World;
  params: Params;
  origin: string;
  /** The path and query that a list's next page is built from. */
  url: string;
  reply: FastifyReply;
};

/** What can be done to one object, keyed by method and edge, such as `GET` or `POST feed`. */
export type GraphNode = Record<string, () => unknown>;

/** To a token that does not cover an account, the account's objects do not exist. */
export function requireAccess(call: Call, account: Account, id: string): void {
  if (!call.token?.pageIds.includes(pageOf(account).id)) throw missingObject(id);
}

export function requireScopes(call: Call, ...scopes: string[]): void {
  const missing = scopes.find((scope) => !call.token?.scopes.includes(scope));
  if (!missing) return;
  const code = missing === 'pages_manage_posts' ? 200 : 10;
  throw graphError(code, `(#${code}) This endpoint requires the '${missing}' permission.`, { status: 403 });
}

export function requirePageToken(call: Call, ...scopes: string[]): void {
  if (call.token?.kind !== 'page') {
    throw graphError(190, 'A Page access token is required for this call.', { subcode: 2069032 });
  }
  requireScopes(call, ...scopes);
}

export function requireTask({ world }: Call, account: Account, task: Task): void {
  if (!pageSettingsOf(world, account).withoutTasks.includes(task)) return;
  throw graphError(1, `The person needs the ${task} task on the Page.`, { subcode: 2853006 });
}

export function flagOf(params: Params, name: string): boolean | undefined {
  const text = textOf(params, name);
  return text === undefined ? undefined : !['false', '0'].includes(text.toLowerCase());
}

/** Reads Unix seconds or a date. */
export function timeOf(params: Params, name: string): number | undefined {
  const text = textOf(params, name);
  if (text === undefined) return undefined;
  const time = new Date(/^\d+$/.test(text) ? Number(text) * SECOND : text).getTime();
  if (Number.isNaN(time)) throw invalidParameter(`${name} must be a unixtime or a date`);
  return time;
}

/** In a form, arrays and objects travel as JSON text. */
export function decoded(value: unknown, name: string): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    throw invalidParameter(`param ${name} must be valid JSON`);
  }
}

/** Whole seconds, and no colon in the offset. */
export function graphTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}+0000`;
}
