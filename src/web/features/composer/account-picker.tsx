import { Check } from 'lucide-react';
import { NETWORK_NAMES, isNetwork } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { ConnectLink } from '../../shared/workspace/connect-link.tsx';
import { accountLabel, keysAfterPress, type Account } from './accounts.ts';

interface Props {
  offered: Account[];
  chosen: Account[];
  onChoose: (keys: string[]) => void;
}

export function AccountPicker({ offered, chosen, onChoose }: Props) {
  const hasNone = offered.every(({ channelId }) => !channelId);
  const real = offered.some(({ sandbox }) => sandbox) ? 'Real account' : undefined;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Post to</legend>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {offered.map((account) => {
          const { key, channelId, network, name, sandbox } = account;
          const { short } = NETWORK_NAMES[network];
          return (
            <label
              key={key}
              className="group relative flex min-h-11 items-center gap-2 rounded-xl border border-line bg-surface px-2 py-1 has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                type={hasNone ? 'radio' : 'checkbox'}
                name="account"
                aria-label={accountLabel(account)}
                checked={chosen.includes(account)}
                onChange={() => onChoose(keysAfterPress(chosen, account))}
                className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
              />
              <NetworkIcon network={network} size="small" />
              <span className="min-w-0 flex-1 text-xs *:block *:truncate">
                <b>{channelId ? name : short}</b>
                <span className="text-muted">
                  {channelId ? (sandbox ? 'Sandbox' : (real ?? short)) : 'No account'}
                </span>
              </span>
              <Check size={16} className="invisible shrink-0 text-accent group-has-checked:visible" />
            </label>
          );
        })}
      </div>
      {chosen.some(({ network }) => !isNetwork(network)) && (
        <p className="mt-2 text-sm text-muted">
          WhatsApp Status is shared by hand. At the post's time, we remind you and hand it to your phone.
        </p>
      )}
      {chosen.some(({ channelId }) => !channelId) && (
        <p className="mt-2 text-sm text-muted">
          You can write now and keep a draft.{' '}
          <ConnectLink otherwise="Ask an editor to connect an account" className="link">
            Connect an account
          </ConnectLink>{' '}
          to schedule it.
        </p>
      )}
    </fieldset>
  );
}
