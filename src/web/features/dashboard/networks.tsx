import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../ui/network-icon.tsx';

export function Networks({ networks }: { networks: Outlet[] }) {
  return (
    <span className="relative flex shrink-0 gap-1">
      {networks.map((network) => (
        <NetworkIcon key={network} network={network} size="small" />
      ))}
      <span className="sr-only">{networks.map((network) => NETWORK_NAMES[network].short).join(', ')}</span>
    </span>
  );
}
