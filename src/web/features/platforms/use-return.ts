import { useEffect, useRef } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { CONNECT_FAILURES } from '../../../domain/networks/connect-failures.ts';
import { findNetwork, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Report } from './connection-log.tsx';

/** Reports how a trip to a network ended, and cleans the address. Gives the id of a choice that is still to be made. */
export function useReturn(report: Report): { choiceId: string | null; endChoice: () => void } {
  const [query, setQuery] = useSearchParams();
  const { key } = useLocation();
  const reported = useRef<string>(null);

  useEffect(() => {
    const network = findNetwork(query.get('connected') ?? query.get('failed') ?? '');
    if (!network || reported.current === key) return;
    reported.current = key;
    const name = NETWORK_NAMES[network].card;
    const cause = Object.entries(CONNECT_FAILURES).find(([reason]) => reason === query.get('reason'))?.[1];
    if (query.has('connected')) report('good', `${name} connected successfully!`);
    else report('bad', `Failed to connect ${name}`, cause);
    setQuery({}, { replace: true });
  }, [key, query, report, setQuery]);

  return { choiceId: query.get('choose'), endChoice: () => setQuery({}, { replace: true }) };
}
