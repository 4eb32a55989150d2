import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { causeOf } from '../api/client.ts';
import { Failure, Loading } from './states.tsx';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Completes "Loading ..." and "Failed to load ...". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** What has loaded stays on screen even if reading it again fails. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading label={`Loading ${what}...`} />;
  return <LoadFailure query={query} title={`Failed to load ${what}.`} />;
}

/** Says why a query failed, and offers to try again. Shows nothing unless it has failed. */
export function LoadFailure({ query, title }: { query: UseQueryResult; title: string }) {
  return query.isError && <Failure title={title} cause={causeOf(query.error)} onRetry={query.refetch} />;
}
