import { hashKey } from '@tanstack/react-query';
import type { RouteKey } from '../../contract/index.ts';
import type { PostView } from '../../contract/posts.ts';
import { POST_FILTERS, type PostFilter } from '../../domain/posts/delivery.ts';
import type { PagePath } from '../../domain/site/pages.ts';
import { thisRelease } from './release.ts';
import { storedToken } from './token.ts';
import { tabWorkspace } from './workspace.ts';

const LIST = 'GET /api/posts/scheduled';

export const SHELL_CALLS = ['GET /api/site', 'GET /api/auth/profile', 'GET /api/workspaces'] as const;

/** What the shell, the composer and the Scheduler need besides posts. */
export const KEPT_CALLS = [...SHELL_CALLS, 'GET /api/platforms', 'GET /api/posts/pause'] as const;

/** These pages open on what they last showed, while the server is asked again. */
export const OPENING_CALLS: Partial<Record<PagePath, RouteKey[]>> = {
  '/calendar': ['GET /api/calendar', 'GET /api/slots', 'GET /api/usage', 'GET /api/posts/pause'],
  '/dashboard': [
    'GET /api/dashboard/posts-summary',
    'GET /api/dashboard/ai-performance',
    'GET /api/dashboard/upcoming-posts',
    'GET /api/dashboard/media-stats',
    'GET /api/dashboard/post-types-distribution',
    'GET /api/dashboard/engagement-trend',
    'GET /api/dashboard/top-post',
    'GET /api/dashboard/followers',
    'GET /api/dashboard/first-steps',
    'GET /api/dashboard/month',
    'GET /api/needs-you',
  ],
};
const KEPT_WHEN_READ = new Set<RouteKey>([...KEPT_CALLS, ...Object.values(OPENING_CALLS).flat()]);

export interface Kept<Answer = unknown> {
  answer: Answer;
  at: number;
  /** The release that stored it, since a later release may expect other fields. */
  release?: string;
  /** The query that it answers. Each route keeps only its latest copy, which bounds the size. */
  query?: Asked['query'];
}

interface Asked {
  params?: { id?: string };
  query?: { limit?: number; offset?: number; show?: PostFilter; network?: string; search?: string };
}

const cacheOf = (token: string) => `answers:${token.slice(-8)}`;

/** This device's copy of a call's last answer, for this login and workspace. Undefined if it keeps none. */
export function copyOf(key: RouteKey, asked: Asked = {}) {
  const { params, query = {} } = asked;
  const [token, workspace] = [storedToken(), tabWorkspace()];
  if (!token || !workspace || !('caches' in window)) return undefined;
  const cacheName = cacheOf(token);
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
  if (!isFirstPage && !KEPT_WHEN_READ.has(key)) return undefined;
  const last = () => read(address(key, query.show));
  return {
    last,
    async read() {
      const kept = await last();
      return isFirstPage || hashKey([kept?.query]) === hashKey([asked.query]) ? kept : undefined;
    },
    write: (answer: unknown) => {
      if (storedToken() !== token) return;
      const copy = new Response(
        JSON.stringify({ answer, at: Date.now(), release: thisRelease(), query: asked.query } satisfies Kept),
      );
      // A full or blocked store only costs the copy.
      caches
        .open(cacheName)
        .then((cache) => cache.put(address(key, query.show), copy))
        .catch(() => {});
    },
  };
}

/** Whether this release made the copy, and no longer ago than this. */
export const isRecent = (kept: Kept | undefined, within: number): kept is Kept =>
  kept?.release === thisRelease() && Date.now() - kept.at <= within;

/** Deletes the copies of workspaces that the user has left, or been removed from. */
export async function keepOnlyCopiesOf(workspaces: { id: string }[]): Promise<void> {
  const token = storedToken();
  if (!token || !('caches' in window)) return;
  const cache = await caches.open(cacheOf(token));
  const others = (await cache.keys()).filter(({ url }) => !workspaces.some(({ id }) => url.includes(id)));
  await Promise.all(others.map((request) => cache.delete(request)));
}

function latestPost(id: string | undefined, lists: (Kept<PostView[]> | undefined)[]): Kept | undefined {
  return lists
    .flatMap(
      (list) =>
        list?.answer.filter((post) => post.id === id).map((answer) => ({ answer, at: list.at })) ?? [],
    )
    .toSorted((a, b) => b.at - a.at)[0];
}
