import type { Post } from '../../../core/posts.ts';
import { textOf } from '../../../core/request.ts';
import { DAY } from '../../../core/time.ts';
import type { Account } from '../../profiles.ts';
import { timeOf, type Call } from './call.ts';
import { invalidParameter } from './errors.ts';
import type { Field } from './parse-fields.ts';

export function paged<Item extends { id: string }>(
  call: Call,
  items: Item[],
  view: (item: Item) => unknown,
  largest = Infinity,
) {
  const limit = Number(textOf(call.params, 'limit') ?? 25);
  if (!Number.isInteger(limit) || limit < 0 || limit > 100) {
    throw invalidParameter("The 'limit' parameter must be a whole number, and should not exceed 100");
  }
  const start = startOf(items, textOf(call.params, 'after'));
  const page = items.slice(start, start + Math.min(limit, largest));
  const [first, last] = [page[0], page.at(-1)];
  if (!first || !last) return { data: [] };

  const cursors = { before: cursorOf(first), after: cursorOf(last) };
  const next = new URL(call.url, call.origin);
  next.searchParams.set('after', cursors.after);
  return { data: page.map(view), paging: { cursors, next: last === items.at(-1) ? undefined : next.href } };
}

/** A field that holds a list is read as a call to its own edge, which is where its next page is. */
export function expanded(call: Call, { modifiers, nested }: Field, edge: string): Call {
  const params = { ...modifiers, ...(nested && { fields: nested }) };
  const query = new URLSearchParams(params);
  for (const name of ['access_token', 'appsecret_proof', 'appsecret_time']) {
    const value = textOf(call.params, name);
    if (value) query.set(name, value);
  }
  const url = `${call.world.root}/meta/graph/v27.0/${edge}?${query.toString()}`;
  return { ...call, params: Object.fromEntries(query), url };
}

/** An account's posts between `since` and `until`, newest first. Stories are listed apart. */
export function postsInRange(call: Call, account: Account): Post[] {
  const since = timeOf(call.params, 'since') ?? 0;
  const until = timeOf(call.params, 'until') ?? Infinity;
  return call.world.posts
    .newestOf(account)
    .filter(({ publishedAt, format }) => format !== 'story' && publishedAt >= since && publishedAt <= until);
}

export function liveStories({ world }: Call, account: Account): Post[] {
  return world.posts
    .newestOf(account)
    .filter(({ publishedAt, format }) => format === 'story' && publishedAt > world.now() - DAY);
}

function startOf(items: { id: string }[], cursor: string | undefined): number {
  if (!cursor) return 0;
  const lastSeen = Buffer.from(cursor, 'base64url').toString();
  const index = items.findIndex(({ id }) => id === lastSeen);
  if (index === -1) throw invalidParameter('The After Cursor specified is invalid');
  return index + 1;
}

function cursorOf({ id }: { id: string }): string {
  return Buffer.from(id).toString('base64url');
}
