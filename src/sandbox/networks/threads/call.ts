import type { FastifyReply } from 'fastify';
import { spendQuota } from '../../core/quota.ts';
import { bearerOf, entryOf, originOf, paramsOf, textOf, type Params } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { graphError } from '../meta/graph/errors.ts';
import { parseFields } from '../meta/graph/parse-fields.ts';
import type { Account } from '../profiles.ts';
import { deadToken, invalid, throttled } from './errors.ts';
import { tokens, type Scope } from './oauth.ts';

/** One authenticated request. */
export type Call = {
  world: World;
  reply: FastifyReply;
  params: Params;
  origin: string;
  token: string;
  account: Account;
  scopes: string[];
};

/** How each field of a kind of object is read. A field that gives `undefined` is left out. */
export type Fields<Item> = Record<string, (item: Item, call: Call) => unknown>;

const CALLS_A_DAY = 48_000;
const LARGEST_PAGE = 100;

export function admit(world: World, reply: FastifyReply): Call {
  const { request } = reply;
  const params = paramsOf(request);
  const token = textOf(params, 'access_token') ?? bearerOf(request) ?? '';
  const grant = tokens(world).live(token);
  if (!grant) throw deadToken();
  const { account, scopes, clientId } = grant;
  if (!spendQuota(world, `threads/${clientId}/${account.id}`, CALLS_A_DAY, DAY).allowed) throw throttled();
  const call = { world, reply, params, origin: originOf(request), token, account, scopes };
  requireScope(call, 'threads_basic');
  return call;
}

export function requireScope({ scopes }: Call, scope: Scope): void {
  if (!scopes.includes(scope)) {
    throw graphError(10, `Application does not have permission for this action: ${scope}`, { status: 403 });
  }
}

/** Checks the fields at once, so that a bad one fails a call even when it has nothing to show. */
export function viewer<Item>(call: Call, fields: Fields<Item>, defaults = 'id') {
  const names = parseFields(textOf(call.params, 'fields') || defaults).map(({ name }) => name);
  const readers = [...names, ...('id' in fields ? ['id'] : [])].map((name) => {
    const read = entryOf(fields, name);
    if (!read || isRetired(call.world, name)) throw invalid(`Tried accessing nonexisting field (${name})`);
    return (item: Item) => [name, read(item, call)] as const;
  });
  return (item: Item) => Object.fromEntries(readers.map((read) => read(item)));
}

export function paged<Item extends { id: string }>(call: Call, items: Item[], view: (item: Item) => object) {
  const limit = Number(textOf(call.params, 'limit') ?? 25);
  if (!Number.isInteger(limit) || limit < 1 || limit > LARGEST_PAGE) {
    throw invalid(`Param limit must be a whole number from 1 to ${LARGEST_PAGE}.`);
  }
  const [after, before] = ['after', 'before'].map((name) => indexAt(items, textOf(call.params, name)));
  if (after !== undefined && before !== undefined) throw invalid('Send after or before, not both.');
  const start = before === undefined ? (after ?? -1) + 1 : Math.max(0, before - limit);
  const page = items.slice(start, before ?? start + limit);
  const [first, last] = [page[0], page.at(-1)];
  if (!first || !last) return { data: [] };

  const cursors = { before: cursorOf(first), after: cursorOf(last) };
  const next = new URL(call.reply.request.url, call.origin);
  next.searchParams.delete('before');
  next.searchParams.set('after', cursors.after);
  return { data: page.map(view), paging: { cursors, next: last === items.at(-1) ? undefined : next.href } };
}

function indexAt(items: { id: string }[], cursor: string | undefined): number | undefined {
  if (!cursor) return undefined;
  const marked = Buffer.from(cursor, 'base64url').toString();
  const index = items.findIndex(({ id }) => id === marked);
  if (index === -1) throw invalid('The cursor is invalid.');
  return index;
}

function cursorOf({ id }: { id: string }): string {
  return Buffer.from(id).toString('base64url');
}
