import { QueryClient, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { RouteKey } from '../../contract/index.ts';
import { api, ApiError, type Input, type Output } from './client.ts';

type ReadKey = Extract<RouteKey, `GET ${string}`>;

export const queryClient = new QueryClient({
  defaultOptions: {
    // Only a lost signal is worth one more try; an answer from the server stands.
    queries: {
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.status === 0,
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
  return useQuery<Output<Key>>({
    queryKey: [key, input],
    queryFn: () => api(key, input as Input<Key>),
    ...options,
  });
}

/** Reads these calls again wherever they are on screen. */
export async function refresh(...keys: ReadKey[]): Promise<void> {
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}
