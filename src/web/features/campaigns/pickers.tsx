import type { ChannelView } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MAX_CAMPAIGN_DAYS } from '../../../domain/planning/campaigns.ts';
import { occasionsBetween, type Occasion, type OccasionId } from '../../../domain/planning/occasions.ts';
import { shortDay, daysBetween } from '../../../domain/time/dates.ts';
import { CheckField, toggled } from '../../ui/fields.tsx';

interface Picked<Value> {
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
}

/** Only the networks with several accounts need a choice. Unchosen, the first account applies. */
export function AccountPicker({ channels, chosen, onChange }: Picked<string> & { channels: ChannelView[] }) {
  const accountsOnNetworkOf = ({ network }: ChannelView) =>
    channels.filter((other) => other.network === network);
  const offered = channels.filter((channel) => accountsOnNetworkOf(channel).length > 1);
  const isOn = (channel: ChannelView) =>
    accountsOnNetworkOf(channel).some(({ id }) => chosen.includes(id))
      ? chosen.includes(channel.id)
      : accountsOnNetworkOf(channel)[0] === channel;
  const ids = offered.filter(isOn).map(({ id }) => id);
  if (offered.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Accounts</legend>
      {offered.map((channel) => (
        <CheckField
          key={channel.id}
          checked={isOn(channel)}
          disabled={isOn(channel) && accountsOnNetworkOf(channel).filter(isOn).length === 1}
          onChange={() => onChange(toggled(ids, channel.id))}
        >
          {channel.name} <span className="text-muted">on {NETWORK_NAMES[channel.network].short}</span>
        </CheckField>
      ))}
    </fieldset>
  );
}

export function OccasionPicker({
  days: { firstDay, lastDay },
  chosen,
  onChange,
}: Picked<OccasionId> & { days: { firstDay: string; lastDay: string } }) {
  const length = daysBetween(firstDay, lastDay);
  const found = length >= 0 && length < MAX_CAMPAIGN_DAYS ? occasionsBetween(firstDay, lastDay) : [];
  const occasions = found.filter(({ lastDate }) => lastDate >= firstDay);
  const kinds = occasions.filter((one, index) => occasions.findIndex(({ id }) => id === one.id) === index);
  if (kinds.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Add a post for an occasion</legend>
      {kinds.map(({ id, name }) => (
        <CheckField key={id} checked={chosen.includes(id)} onChange={() => onChange(toggled(chosen, id))}>
          {name}{' '}
          <span className="block text-xs text-muted">
            {occasions
              .filter((one) => one.id === id)
              .map(whenOf)
              .join('; ')}
          </span>
        </CheckField>
      ))}
    </fieldset>
  );
}

function whenOf({ date, lastDate, observed, estimated }: Occasion): string {
  return [
    date === lastDate ? shortDay(date) : `${shortDay(date)} to ${shortDay(lastDate)}`,
    observed && `day off on ${shortDay(observed)}`,
    estimated && 'an estimate',
  ]
    .filter(Boolean)
    .join(', ');
}
