import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { maxLengthOf } from '../../../domain/networks/rules.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { useLength } from '../../networks/use-length.ts';
import { countedOf, type Outgoing } from './outgoing.ts';

/** The length of one text on each network that gets it, by that network's own counting. */
export function Counts({ outgoing }: { outgoing: Outgoing[] }) {
  const byNetwork = new Map(outgoing.map((one) => [one.account.network, one]));
  return (
    <ul aria-label="Length" className="flex flex-wrap gap-x-3 gap-y-1.5 text-xs text-muted tabular-nums">
      {[...byNetwork].map(([network, one]) => (
        <Length key={network} network={network} outgoing={one} />
      ))}
    </ul>
  );
}

function Length({ network, outgoing }: { network: Outlet; outgoing: Outgoing }) {
  const { isOver, label } = useLength(
    network,
    countedOf(outgoing),
    maxLengthOf(network, outgoing.media.length > 0),
  );
  return (
    <li
      className={`flex items-center gap-1 *:first:size-4 *:first:rounded ${isOver ? 'font-bold text-bad' : ''}`}
    >
      <NetworkIcon network={network} size="small" />
      <span className="sr-only">{NETWORK_NAMES[network].short}: </span>
      {label}
    </li>
  );
}
