import { QueryClientProvider } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { queryClient } from '../api/queries.ts';
import { RequireRole } from './require-role.tsx';

export function framePage(Page: ComponentType): ComponentType {
  return withQueries(() => (
    <RequireRole>
      <Page />
    </RequireRole>
  ));
}

export function withQueries(Part: ComponentType): ComponentType {
  return () => (
    <QueryClientProvider client={queryClient}>
      <Part />
    </QueryClientProvider>
  );
}
