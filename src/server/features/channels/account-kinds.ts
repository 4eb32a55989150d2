import { NETWORK_NAMES, PROFILES, type Network } from '../../../domain/networks/network.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { NetworkClient } from '../../integrations/networks/client.ts';
import type { Services } from '../services.ts';

const REAL = { kind: 'real', label: 'My real account' };
const SIMULATED = { kind: 'simulated', label: 'A simulated account' };

/** What a person chooses between before connecting. Empty where there is no choice. */
export function kindsToChoose({ networks }: Services, network: Network): { kind: string; label: string }[] {
  const { client, realClient } = networks[network];
  if (realClient) return [REAL, SIMULATED];
  const kinds = client?.auth.kinds ?? [];
  const labels = PROFILES[network].accountKinds;
  return kinds.length > 1 ? kinds.map((kind) => ({ kind, label: labels?.[kind] ?? kind })) : [];
}

/** Only a person who asks for their real account gets the real network while the sandbox is on. */
export function clientToConnect(
  { networks }: Services,
  { network, kind }: { network: Network; kind?: string | null },
): NetworkClient {
  const { client, realClient, settings } = networks[network];
  if (!client)
    throw conflict(
      'not_set_up',
      `${NETWORK_NAMES[network].card} is not set up on this site. Its operator must set ${settings.join(' and ')}.`,
    );
  const chosen = (kind === REAL.kind && realClient) || client;
  const known = [...(chosen.auth.kinds ?? []), (chosen.sandbox ? SIMULATED : REAL).kind];
  if (!kind || known.includes(kind)) return chosen;
  throw badInput(
    'unknown_kind',
    `This site cannot connect that kind of ${NETWORK_NAMES[network].short} account.`,
  );
}
