import { Check, LoaderCircle, Plus, Unplug } from 'lucide-react';
import { useState } from 'react';
import type { ChannelView, NetworkService } from '../../../contract/platforms.ts';
import { linkedNetworkOf, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDisconnect } from './confirm-disconnect.tsx';
import type { Report } from './connection-log.tsx';
import { useConnect } from './use-connect.tsx';

export function PlatformCard({
  service,
  channels,
  report,
}: {
  service: NetworkService;
  channels: ChannelView[];
  report: Report;
}) {
  const { network, mode, settings } = service;
  const name = NETWORK_NAMES[network].card;
  const isConnected = channels.length > 0;
  const linked = linkedNetworkOf(network);
  const isSetUp = mode !== 'not-set-up';
  const mayConnect = useMay('editor');
  const [leaving, setLeaving] = useState<ChannelView[]>();
  const connect = useConnect(service, report);

  return (
    <section aria-label={name} className="card flex flex-col">
      <button
        type="button"
        title={mayConnect ? `Click to ${isConnected ? 'disconnect' : 'connect'} ${name}` : undefined}
        disabled={!mayConnect || connect.isPending || (!isSetUp && !isConnected)}
        onClick={() => (isConnected ? setLeaving(channels) : connect.add())}
        className="group flex items-center gap-3.5 rounded-2xl p-4 text-left enabled:hover:bg-sunken/60"
      >
        <NetworkIcon network={network} size="large" />
        <span className="grid flex-1 justify-items-start gap-1">
          <span className="text-lg leading-tight font-bold">{name}</span>
          <span className="flex flex-wrap gap-1.5">
            <Badge tone={isConnected ? 'good' : 'neutral'}>
              {isConnected && <Check />}
              {isConnected ? 'Connected' : 'Not Connected'}
            </Badge>
            {channels.some(({ heldByPlan }) => heldByPlan) && <Badge tone="warn">On hold</Badge>}
          </span>
        </span>
        {connect.isPending && <LoaderCircle aria-label="Connecting" className="animate-spin text-accent" />}
        {mayConnect && !connect.isPending && !isConnected && isSetUp && (
          <span className="rounded-xl bg-accent px-3.5 py-2.5 text-sm font-bold text-on-accent group-hover:bg-accent-strong">
            Connect
          </span>
        )}
      </button>

      {linked && mayConnect && isSetUp && !isConnected && (
        <p className="-mt-1 px-4 pb-4 text-sm text-muted">
          Its {NETWORK_NAMES[linked].short} account is connected in the same step.
        </p>
      )}
      {!isSetUp && (
        <p className="px-4 pb-4 text-sm text-muted">
          Not set up. This site's operator must set {settings.join(' and ')}.
        </p>
      )}
      {isConnected && (
        <ul className="divide-y divide-line border-y border-line last:border-b-0">
          {channels.map((channel) => (
            <li key={channel.id} className="flex items-center gap-2 py-2 pr-2 pl-4">
              <span className="min-w-0 flex-1 text-sm">
                <span className="block truncate font-semibold">{channel.name}</span>
                {channel.handle && <span className="block truncate text-muted">@{channel.handle}</span>}
              </span>
              {channel.sandbox && <Badge tone="warn">Sandbox</Badge>}
              {!channel.sandbox && mode === 'sandbox' && !channel.needsReconnect && (
                <Badge tone="good">Real</Badge>
              )}
              {channel.needsReconnect && !mayConnect && <Badge tone="bad">Needs reconnecting</Badge>}
              {channel.needsReconnect && mayConnect && isSetUp && (
                <Button variant="danger" size="compact" onClick={() => connect.reconnect(channel)}>
                  Reconnect
                </Button>
              )}
              {mayConnect && (
                <Button
                  variant="quiet"
                  size="compact"
                  aria-label={`Disconnect ${channel.name}`}
                  title="Disconnect"
                  onClick={() => setLeaving([channel])}
                >
                  <Unplug />
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {mayConnect && isConnected && isSetUp && (
        <Button variant="quiet" onClick={connect.add} className="m-1.5">
          <Plus />
          Add another account
        </Button>
      )}
      {connect.question}
      {leaving && (
        <ConfirmDisconnect
          network={network}
          channels={leaving}
          report={report}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
