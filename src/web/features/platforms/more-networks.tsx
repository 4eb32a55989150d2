import { LoaderCircle } from 'lucide-react';
import type { NetworkService } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import type { Report } from './connection-log.tsx';
import { useConnect } from './use-connect.tsx';

/** The networks beyond the main ones, in little room until they are connected. */
export function MoreNetworks({ services, report }: { services: NetworkService[]; report: Report }) {
  if (services.length === 0) return null;
  return (
    <section id="more-networks" aria-label="More networks" className="mt-6">
      <h2 className="mb-2 font-bold">More networks</h2>
      <div className="grid grid-cols-2 gap-2 sm:gap-4 lg:grid-cols-4">
        {services.map((service) => (
          <Tile key={service.network} service={service} report={report} />
        ))}
      </div>
    </section>
  );
}

function Tile({ service, report }: { service: NetworkService; report: Report }) {
  const { network, mode, settings } = service;
  const name = NETWORK_NAMES[network].card;
  const [mayConnect, isSetUp] = [useMay('editor'), mode !== 'not-set-up'];
  const connect = useConnect(service, report);
  const state = isSetUp ? 'Not Connected' : 'Not set up';
  return (
    <section aria-label={name} className="card">
      <button
        type="button"
        title={isSetUp ? undefined : `This site's operator must set ${settings.join(' and ')}.`}
        disabled={!mayConnect || !isSetUp || connect.isPending}
        onClick={connect.add}
        className="flex size-full items-center gap-2.5 rounded-2xl p-3 text-left enabled:hover:bg-sunken/60"
      >
        <NetworkIcon network={network} />
        <span className="grid min-w-0 flex-1 leading-tight">
          <b>{name}</b>{' '}
          {mayConnect && isSetUp ? (
            <span className="text-sm font-semibold text-accent">Connect</span>
          ) : (
            <span className="text-sm text-muted">{state}</span>
          )}
        </span>
        {connect.isPending && <LoaderCircle aria-label="Connecting" className="animate-spin text-accent" />}
      </button>
      {connect.question}
    </section>
  );
}
