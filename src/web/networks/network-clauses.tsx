import type { ReactNode } from 'react';
import { NETWORKS } from '../../domain/networks/network.ts';
import { byFolder } from './by-folder.ts';

interface Clauses {
  terms: ReactNode;
  privacy?: ReactNode;
}

const CLAUSES = byFolder(import.meta.glob<Clauses>('./*/legal.tsx', { eager: true, import: 'clauses' }));

/** What each network asks our terms, or our privacy policy, to say. */
export function NetworkClauses({ of }: { of: keyof Clauses }) {
  return (
    <ul>
      {NETWORKS.map((network) => {
        const clause = CLAUSES[network]?.[of];
        return clause && <li key={network}>{clause}</li>;
      })}
    </ul>
  );
}
