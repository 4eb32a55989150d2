import { hashKey, QueryClient, useQuery, type Query, type UseQueryOptions } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { RouteKey } from '../../contract/index.ts';
import type { PagePath } from '../../domain/site/pages.ts';
import { DAY, SECOND } from '../../domain/time/durations.ts';
import { api, isNoAnswer, type Input, type Output } from './client.ts';
import { copyOf, isRecent, keepOnlyCopiesOf, OPENING_CALLS, SHELL_CALLS } from './kept-answers.ts';
import { noteCopyShown } from './signal.ts';
import { sessionChanges, storedToken } from './token.ts';

const MAX_WAIT = 5 * SECOND;
const FIRST_FRAME_WAIT = 0.3 * SECOND;

type ReadKey = Extract<RouteKey, `GET ${string}`>;

/** When one of these is outdated, what needs the user may have changed too. */
const CHANGE_WHAT_IS_NEEDED = new Set<ReadKey>([
  'GET /api/posts/scheduled',
  'GET /api/approvals',
  'GET /api/platforms',
  'GET /api/runs/:id/ideas',
  'GET /api/campaigns/:id',
  'GET /api/imports',
  'GET /api/workspaces',
]);
type Options<Key extends ReadKey> = Omit<UseQueryOptions<Output<Key>>, 'queryKey' | 'queryFn'>;

const neverShown = new Set<string>();

export const queryClient = new QueryClient({
  defaultOptions: {
    // Retried once if no answer came. An error from the server is never retried.
    queries: {
      retry: (failures, error) => failures < 1 && isNoAnswer(error),
      networkMode: 'always',
      refetchOnMount: needsAskingOnMount,
      retryOnMount: needsAskingOnMount,
    },
    mutations: { networkMode: 'always' },
  },
});

sessionChanges.subscribe(() =>
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'GET /api/site' }),
);

export function useApi<Key extends ReadKey>(key: Key, input?: Input<Key>, options?: Options<Key>) {
  const query = { queryKey: [key, input], queryFn: () => read(key, input), ...options };
  const mayAsk = !import.meta.env.SSR && storedToken() !== null && (options?.enabled ?? true) === true;
  const hash = hashKey(query.queryKey);
  // `useQuery` asks only after the page is painted, which takes a slow phone up to a second.
  if (mayAsk) askEarly(key, input, options);
  const result = useQuery<Output<Key>>(query);
  useEffect(() => {
    if (mayAsk) neverShown.delete(hash);
  }, [hash, mayAsk]);
  return result;
}

/** Starts a call that is not in the cache, for a `useApi` that is about to show it. */
export function askEarly<Key extends ReadKey>(key: Key, input?: Input<Key>, options?: Options<Key>): void {
  const queryKey = [key, input];
  if (queryClient.getQueryState(queryKey)) return;
  neverShown.add(hashKey(queryKey));
  queryClient.query({ queryKey, queryFn: () => read(key, input), ...options }).catch(() => {});
}

/** An answer can come before the render that asked for it is on screen. It need not be asked for again. */
function needsAskingOnMount({ queryHash, state }: Query): boolean {
  const age = Date.now() - Math.max(state.dataUpdatedAt, state.errorUpdatedAt);
  const isOutdated = state.status === 'success' && state.isInvalidated;
  return !neverShown.has(queryHash) || isOutdated || age > MAX_WAIT;
}

/** Calls the server. Falls back to this device's copy if the call gets no answer, or its first answer is slow. */
async function read<Key extends ReadKey>(key: Key, input: Input<Key> | undefined): Promise<Output<Key>> {
  const answer = api(key, input as Input<Key>);
  if (key === 'GET /api/workspaces')
    (answer as Promise<Output<'GET /api/workspaces'>>)
      .then(({ workspaces }) => keepOnlyCopiesOf(workspaces))
      .catch(() => {});
  const copy = copyOf(key, input as object | undefined);
  if (!copy) return answer;
  answer.then(copy.write, () => {});

  const query = queryClient.getQueryCache().find<Output<Key>>({ queryKey: [key, input] });
  const isFirst = () => query?.state.dataUpdatedAt === 0;
  const isUnanswered = await new Promise<boolean>((resolve) => {
    if (isFirst()) setTimeout(resolve, MAX_WAIT, true);
    answer.then(
      () => resolve(false),
      (error: unknown) => {
        // Drop the copy that the page opened on, or it would hide the error and look current.
        if (isFirst() && !isNoAnswer(error)) query?.setState({ data: undefined, status: 'pending' });
        resolve(isNoAnswer(error));
      },
    );
  });
  const kept = isUnanswered && (await copy.read());
  if (!kept) return answer;
  noteCopyShown(kept.at);
  // What is on screen is at least as new as the copy.
  const fallback = query?.state.data ?? (kept.answer as Output<Key>);
  answer.then(
    (late) => query?.state.data === fallback && query.setData(late, { manual: true }),
    () => {},
  );
  return fallback;
}

/** Lets a page's first frame show this device's recent copies, while each is asked for again. */
export async function openWithCopies(page: PagePath): Promise<void> {
  const calls = OPENING_CALLS[page];
  if (!calls) return;
  await Promise.all(
    [...SHELL_CALLS, ...calls].map(async (key) => {
      const kept = await copyOf(key)?.last?.();
      if (!isRecent(kept, DAY)) return;
      const queryKey = [key, kept.query && { query: kept.query }];
      // The page's loader may have been answered already.
      if (queryClient.getQueryState(queryKey)?.fetchStatus === 'idle') return;
      queryClient.setQueryData(queryKey, kept.answer, { updatedAt: 0 });
      await queryClient.invalidateQueries({ queryKey, exact: true, refetchType: 'none' });
    }),
  );
}

/** Gives calls that have nothing to show a moment to end, since a slow phone takes as long to draw a page twice. */
export async function waitForFirstAnswers(): Promise<void> {
  const waiting = queryClient.getQueryCache().findAll({ predicate: ({ state }) => state.data === undefined });
  await Promise.race([
    Promise.allSettled(waiting.flatMap(({ promise }) => promise ?? [])),
    new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_WAIT)),
  ]);
}

/** Reads these calls again wherever they are on screen. */
export async function refresh(...keys: ReadKey[]): Promise<void> {
  if (keys.some((key) => CHANGE_WHAT_IS_NEEDED.has(key))) void refresh('GET /api/needs-you/counts');
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}

/** True at once, whereas a button is disabled only by the next render, which a double click can beat. */
export const isChanging = () => queryClient.isMutating() > 0;
