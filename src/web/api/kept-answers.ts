import type { PostView } from '../../contract/posts.ts';
import type { RouteKey } from '../../contract/index.ts';
import { POST_FILTERS, type PostFilter } from '../../domain/delivery.ts';
import { storedToken, watchToken } from './token.ts';
import { tabWorkspace } from './workspace.ts';

const LIST = 'GET /api/posts/scheduled';

/** What the shell, the composer and the Scheduler need besides posts. */
export const KEPT_CALLS = [
  'GET /api/site',
  'GET /api/auth/profile',
  'GET /api/workspaces',
  'GET /api/platforms',
  'GET /api/posts/pause',
] as const;

export interface Kept<Answer = unknown> {
  answer: Answer;
  at: number;
}

interface Asked {
  params?: { id?: string };
  query?: { limit?: number; offset?: number; show?: PostFilter; network?: string; search?: string };
}

/** This device's copy of a call's last answer, for this login and workspace. Undefined if it keeps none. */
export function copyOf(key: RouteKey, { params, query = {} }: Asked = {}) {
  const [token, workspace] = [storedToken(), tabWorkspace()];
  if (!token || !workspace || !('caches' in window)) return undefined;
  const cacheName = `answers:${token.slice(-8)}`;
  const address = (call: RouteKey, show?: PostFilter) =>
    `/${workspace}/${encodeURIComponent(call)}/${show ?? ''}`;
  const read = <Answer>(path: string) =>
    caches
      .match(path, { cacheName })
      .then((held) => held?.json() as Promise<Kept<Answer>> | undefined)
      .catch(() => undefined);

  if (key === 'GET /api/posts/:id') {
    const lists = () => [undefined, ...POST_FILTERS].map((show) => read<PostView[]>(address(LIST, show)));
    return { read: async () => latestPost(params?.id, await Promise.all(lists())) };
  }
  // Only the first page of each list, so that what is kept has a bound.
  const isFirstPage = key === LIST && query.offset === 0 && !query.network && !query.search;
  if (!isFirstPage && !KEPT_CALLS.some((call) => call === key)) return undefined;
  return {
    read: () => read(address(key, query.show)),
    write: (answer: unknown) => {
      if (storedToken() !== token) return;
      const copy = new Response(JSON.stringify({ answer, at: Date.now() } satisfies Kept));
      // A full or blocked store only costs the copy.
      caches
        .open(cacheName)
        .then((cache) => cache.put(address(key, query.show), copy))
        .catch(() => {});
    },
  };
}

/** Empties every cache, the service worker's too, when a session ends in any way and in any tab. */
export function forgetCachesWithSession(): void {
  if (!('caches' in window)) return;
  const forget = () => {
    if (storedToken() !== null) return;
    caches
      .keys()
      .then((names) => Promise.all(names.map((name) => caches.delete(name))))
      .catch(() => {});
  };
  forget();
  watchToken(forget);
}

function latestPost(id: string | undefined, lists: (Kept<PostView[]> | undefined)[]): Kept | undefined {
  return lists
    .flatMap(
      (list) =>
        list?.answer.filter((post) => post.id === id).map((answer) => ({ answer, at: list.at })) ?? [],
    )
    .toSorted((a, b) => b.at - a.at)[0];
}
