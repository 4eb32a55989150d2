import { Check } from 'lucide-react';
import type { ChannelView } from '../../../contract/platforms.ts';
import { MAIN_NETWORKS, NETWORK_NAMES, NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { useApi } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';

/** What is ticked until the user chooses: the connected networks, or else the first three. */
export function usualPlatforms(channels: ChannelView[]): Network[] {
  const connected = NETWORKS.filter((network) => channels.some((channel) => channel.network === network));
  return connected.length > 0 ? connected : NETWORKS.slice(0, 3);
}

export function PlatformPicker({
  chosen,
  onChange,
}: {
  chosen: Network[];
  onChange: (chosen: Network[]) => void;
}) {
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  const inUse = new Set([...MAIN_NETWORKS, ...chosen, ...channels.map(({ network }) => network)]);
  const toggle = (network: Network) =>
    onChange(NETWORKS.filter((one) => chosen.includes(one) !== (one === network)));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Platforms</legend>
      <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
        {NETWORKS.filter((network) => inUse.has(network)).map((network) => (
          <label
            key={network}
            className="relative flex min-h-11 items-center gap-1.5 rounded-xl border border-edge/60 px-2 text-sm font-semibold has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:outline-2 has-focus-visible:outline-accent"
          >
            <input
              type="checkbox"
              checked={chosen.includes(network)}
              onChange={() => toggle(network)}
              className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
            />
            <NetworkIcon network={network} size="small" />
            {NETWORK_NAMES[network].card}
            {chosen.includes(network) && <Check size={16} className="ml-auto shrink-0 text-accent" />}
          </label>
        ))}
      </div>
      <p className="mt-1.5 text-sm text-muted">
        {chosen.length > 0
          ? `Chosen: ${chosen.map((network) => NETWORK_NAMES[network].post).join(', ')}`
          : 'Choose at least one.'}
      </p>
    </fieldset>
  );
}
