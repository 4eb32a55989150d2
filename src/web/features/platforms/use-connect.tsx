import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { NetworkService } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { ChooseKind } from './choose-kind.tsx';
import { goConnect } from './connect.ts';
import type { Report } from './connection-log.tsx';
import { failureTitle } from './failure-title.ts';

/** Connects an account, after asking which kind where there is a choice. Render `question` for that. */
export function useConnect(service: NetworkService, report: Report) {
  const { network, kinds } = service;
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: ({ withLinked = false, kind }: { withLinked?: boolean; kind?: string }) =>
      goConnect(network, withLinked, kind),
    onError(error) {
      setAsking(false);
      report('bad', failureTitle(error, `Failed to connect ${NETWORK_NAMES[network].card}`), explain(error));
    },
  });

  return {
    isPending,
    add: () => (kinds.length > 0 ? setAsking(true) : mutate({ withLinked: true })),
    /** A real account is never offered a simulated one in its place, nor the reverse. */
    reconnect({ sandbox }: { sandbox: boolean }) {
      const same = kinds.find(({ kind }) => kind === (sandbox ? 'simulated' : 'real'));
      if (same || kinds.length === 0) mutate({ kind: same?.kind });
      else setAsking(true);
    },
    question: isAsking && (
      <ChooseKind service={service} onChoose={(kind) => mutate({ kind })} onClose={() => setAsking(false)} />
    ),
  };
}
