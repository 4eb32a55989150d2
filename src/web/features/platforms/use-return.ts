import { useEffect, useRef } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { CONNECT_FAILURES } from '../../../domain/networks/connect-failures.ts';
import { findNetwork, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Report } from './connection-log.tsx';
import { reportConnected } from './report-connected.ts';

/** Reports how a trip to a network ended, and cleans the address. Gives the id of a choice that is still to be made. */
export function useReturn(report: Report): { choiceId: string | null; endChoice: () => void } {
  const [query, setQuery] = useSearchParams();
  const { key } = useLocation();
  const reported = useRef<string>(null);

  useEffect(() => {
    const named = (name: string) =>
      (query.get(name) ?? '').split(',').flatMap((one) => findNetwork(one) ?? []);
    const [connected, [failed], [leftOut]] = [named('connected'), named('failed'), named('leftOut')];
    if ((connected.length === 0 && !failed) || reported.current === key) return;
    reported.current = key;
    const cause = Object.entries(CONNECT_FAILURES).find(([reason]) => reason === query.get('reason'))?.[1];
    if (failed) report('bad', `Failed to connect ${NETWORK_NAMES[failed].card}`, cause);
    else reportConnected(report, connected, leftOut);
    setQuery({}, { replace: true });
  }, [key, query, report, setQuery]);

  return { choiceId: query.get('choose'), endChoice: () => setQuery({}, { replace: true }) };
}
