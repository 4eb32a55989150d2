import { NETWORK_NAMES, type Outlet } from '../../domain/networks/network.ts';
import { NetworkIcon } from './network-icon.tsx';

/** A row of small icons, with their names for a screen reader. */
export function NetworkIcons({ networks }: { networks: Outlet[] }) {
  return (
    <span className="relative flex shrink-0 gap-1">
      {networks.map((network) => (
        <NetworkIcon key={network} network={network} size="small" />
      ))}
      <span className="sr-only">{networks.map((network) => NETWORK_NAMES[network].short).join(', ')}</span>
    </span>
  );
}
