import type { OfferView } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';

export function AccountLabel({ network, name, handle }: Pick<OfferView, 'network' | 'name' | 'handle'>) {
  return (
    <span className="flex min-w-0 items-center gap-3 py-1.5 text-sm">
      <NetworkIcon network={network} />
      <span className="min-w-0 wrap-anywhere">
        <span className="block font-semibold">{name}</span>{' '}
        <span className="block text-muted">
          {NETWORK_NAMES[network].short}
          {handle && ` · @${handle}`}
        </span>
      </span>
    </span>
  );
}
