import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import type { FormSection } from './brief-form-state.ts';
import type { Target } from './targets.ts';

interface Props extends FormSection {
  legend: string;
  targets: Target[];
  children: ReactNode;
}

export function TargetPicker({ legend, targets, form, change, children }: Props) {
  const hasReal = targets.some(({ channel }) => channel?.sandbox === false);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="grid grid-cols-2 gap-2 empty:hidden">
        {targets.map((target) => (
          <label
            key={target.key}
            className="group relative flex min-h-11 items-center gap-2 rounded-xl border border-edge/60 px-2 py-1 has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="checkbox"
              checked={target.isTicked}
              onChange={() => change({ ticks: { ...form.ticks, [target.key]: !target.isTicked } })}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
            />
            <NetworkIcon network={target.network} size="small" />
            <span className="min-w-0 flex-1 text-xs *:block *:truncate">
              <b>{NETWORK_NAMES[target.network].card}</b>{' '}
              <span className="text-muted">{noteOn(target, hasReal)}</span>
            </span>
            <Check size={16} className="-ml-1 hidden shrink-0 text-accent group-has-checked:block" />
          </label>
        ))}
      </div>
      <p className="mt-1.5 text-sm text-muted">{children}</p>
    </fieldset>
  );
}

function noteOn({ channel, lacksVideo }: Target, hasReal: boolean): string {
  if (lacksVideo) return 'Needs a video';
  if (channel?.needsReconnect) return 'Reconnect it';
  if (channel?.heldByPlan) return 'On hold';
  return `${hasReal && channel?.sandbox ? 'Sandbox: ' : ''}${channel?.name ?? ''}`;
}
