import { QueryClient, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { RouteKey } from '../../contract/index.ts';
import { SECOND } from '../../domain/time.ts';
import { isNoAnswer, type Input, type Output } from './client.ts';
import { ask, startEarly } from './head-start.ts';
import { copyOf } from './kept-answers.ts';
import { noteCopyShown } from './signal.ts';

const PATIENCE = 5 * SECOND;

type ReadKey = Extract<RouteKey, `GET ${string}`>;

export const queryClient = new QueryClient({
  defaultOptions: {
    // Only a lost signal is worth one more try; an answer from the server stands.
    queries: {
      retry: (failures, error) => failures < 1 && isNoAnswer(error),
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

export function useApi<Key extends ReadKey>(
  key: Key,
  input?: Input<Key>,
  options?: Omit<UseQueryOptions<Output<Key>>, 'queryKey' | 'queryFn'>,
) {
  if ((options?.enabled ?? true) === true && !queryClient.getQueryState([key, input])) startEarly(key, input);
  return useQuery<Output<Key>>({
    queryKey: [key, input],
    queryFn: () => read(key, input),
    ...options,
  });
}

/** The server's answer. With no signal, or too weak a one to fill an empty screen, this device's copy stands in. */
async function read<Key extends ReadKey>(key: Key, input: Input<Key> | undefined): Promise<Output<Key>> {
  const answer = ask(key, input);
  const copy = copyOf(key, input as object | undefined);
  if (!copy) return answer;
  answer.then(copy.write, () => {});

  const isEmpty = queryClient.getQueryData([key, input]) === undefined;
  const isUnanswered = await new Promise<boolean>((resolve) => {
    if (isEmpty) setTimeout(resolve, PATIENCE, true);
    answer.then(
      () => resolve(false),
      (error: unknown) => resolve(isNoAnswer(error)),
    );
  });
  const kept = isUnanswered && (await copy.read());
  if (!kept) return answer;
  noteCopyShown(kept.at);
  // What is on screen is at least as new as the copy.
  return queryClient.getQueryData<Output<Key>>([key, input]) ?? (kept.answer as Output<Key>);
}

/** Reads these calls again wherever they are on screen. */
export async function refresh(...keys: ReadKey[]): Promise<void> {
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}
