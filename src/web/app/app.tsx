import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import type { SiteFacts } from '../../domain/site/site-facts.ts';
import { queryClient } from '../api/queries.ts';
import { Facts } from '../shared/site/facts.tsx';
import { AppRoutes } from './routes.tsx';

export function App({ facts }: { facts: SiteFacts }) {
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Facts value={facts}>
          <AppRoutes />
        </Facts>
      </QueryClientProvider>
    </StrictMode>
  );
}
