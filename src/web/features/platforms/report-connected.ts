import { CONNECT_FAILURES } from '../../../domain/networks/connect-failures.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import type { Report } from './connection-log.tsx';

export function reportConnected(
  report: Report,
  connected: Network[],
  leftOut: Network | null | undefined,
): void {
  for (const network of connected) report('good', `${NETWORK_NAMES[network].card} connected successfully!`);
  if (leftOut) report('bad', `${NETWORK_NAMES[leftOut].card} was not connected`, CONNECT_FAILURES.plan);
}
