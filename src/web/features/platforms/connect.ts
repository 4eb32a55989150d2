import type { Network } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { inTabWorkspace } from '../../api/workspace.ts';

/** Networks with a start path of their own, reached by a full-page redirect. */
const START_PATHS: Partial<Record<Network, string>> = { x: '/api/twitter/auth/twitter' };

/** Leaves for the network's consent page. */
export async function goConnect(network: Network): Promise<void> {
  const path = START_PATHS[network];
  const url = path
    ? inTabWorkspace(path)
    : (await api('POST /api/platforms/connect', { body: { platform: network } })).authorizeUrl;
  location.assign(url);
}
