import { checkText } from '../../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { CheckField, TextArea } from '../../../ui/fields.tsx';
import { NetworkIcon } from '../../../ui/network-icon.tsx';
import { PostSettings } from '../../post-settings/post-settings.tsx';
import type { Destination, Edit } from './edit-state.ts';
import { MediaField } from './media-field.tsx';

interface Props {
  edit: Edit;
  destination: Destination;
  onChange: (change: Partial<Destination>) => void;
}

/** What is particular to one account: its settings, and its own text and media if it has them. */
export function DestinationFields({ edit, destination, onChange }: Props) {
  const { network, channelId, name, options } = destination;
  const differs = destination.text !== null || destination.media !== null;
  const text = destination.text ?? edit.text;
  const media = destination.media ?? edit.media;
  const label = NETWORK_NAMES[network].short;
  return (
    <section className="space-y-3 border-t border-line pt-4">
      <h3 className="flex items-center gap-2 text-sm font-bold">
        <NetworkIcon network={network} size="small" />
        {name ? `${name} on ${label}` : label}
      </h3>
      {checkText(network, text).map((problem) => (
        <p key={problem} className="text-sm text-bad">
          {problem}
        </p>
      ))}
      {(differs || edit.destinations.length > 1) && (
        <CheckField
          checked={differs}
          onChange={() => onChange(differs ? { text: null, media: null } : { text, media })}
        >
          Different text or media here
        </CheckField>
      )}
      {differs && (
        <>
          <TextArea
            label={`Text for ${label}`}
            rows={4}
            value={text}
            onChange={({ target }) => onChange({ text: target.value })}
          />
          <MediaField media={media} onChange={(own) => onChange({ media: own })} />
        </>
      )}
      <PostSettings
        {...{ network, channelId, media, options }}
        onChange={(next) => onChange({ options: next })}
      />
    </section>
  );
}
