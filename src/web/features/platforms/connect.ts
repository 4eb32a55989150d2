import { PROFILES, type Network } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { inTabWorkspace } from '../../api/workspace.ts';

/** Leaves for the network's consent page. */
export async function goConnect(network: Network, withLinked: boolean, kind?: string): Promise<void> {
  const path = PROFILES[network].connectPath;
  const url = path
    ? inTabWorkspace(path)
    : (await api('POST /api/platforms/connect', { body: { platform: network, withLinked, kind } }))
        .authorizeUrl;
  location.assign(url);
}
