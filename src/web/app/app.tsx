import { StrictMode } from 'react';
import type { SiteFacts } from '../../domain/site/site-facts.ts';
import { Facts } from '../shared/site/facts.tsx';
import { AppRoutes } from './routes.tsx';

export function App({ facts }: { facts: SiteFacts }) {
  return (
    <StrictMode>
      <Facts value={facts}>
        <AppRoutes />
      </Facts>
    </StrictMode>
  );
}
