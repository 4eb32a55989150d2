import { Check, CircleAlert } from 'lucide-react';
import { Fragment } from 'react';
import type { RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { maxLengthOf, RULES } from '../../../domain/networks/rules.ts';
import { countedText } from '../../../domain/sales/order-line.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { contentOf, extrasOf } from './card-content.ts';
import { useAccounts } from './card-settings.tsx';
import type { Edits } from './use-edits.ts';

const NEAR_LIMIT = 0.9;

interface Props {
  wordings: RunPost[];
  open: RunPost;
  /** Those that their network would refuse. */
  faulty: RunPost[];
  isSaved: boolean;
  edits: Edits;
  onOpen: (wording: RunPost) => void;
}

/** A card's text, with a tab and a tick for each network. */
export function Wordings({ wordings, open, faulty, isSaved, edits, onOpen }: Props) {
  const { id, network, text, options, dropped } = open;
  const name = NETWORK_NAMES[network].card;
  const content = contentOf(open);
  const length = RULES[network].measure(countedText(network, content));
  const maxLength = maxLengthOf(network, content.media.length > 0);
  const extras = extrasOf(open);
  const accounts = useAccounts(open).chosen.map((account) => account.name);
  const whereTo = (
    <>
      <b>{name}</b> <span className="text-muted">{accounts.join(', ') || 'Not connected yet'}</span>
    </>
  );

  return (
    <div>
      {wordings.length > 1 && (
        <div className="flex overflow-x-auto border-b border-line">
          {wordings.map((wording) => (
            <button
              key={wording.id}
              type="button"
              aria-label={`${NETWORK_NAMES[wording.network].card} wording${wording.dropped ? ', left out' : ''}`}
              aria-pressed={wording === open}
              onClick={() => onOpen(wording)}
              className="flex min-h-11 min-w-13 flex-1 items-center justify-center gap-1 border-b-2 border-transparent -outline-offset-2 hover:bg-sunken aria-pressed:border-accent"
            >
              <span className={`flex ${wording.dropped ? 'opacity-40 grayscale' : ''}`}>
                <NetworkIcon network={wording.network} size="small" />
              </span>
              {faulty.includes(wording) ? (
                <CircleAlert size={16} className="text-bad" />
              ) : (
                <Check size={16} className={wording.dropped ? 'invisible' : 'text-good'} />
              )}
            </button>
          ))}
        </div>
      )}
      {wordings.length > 1 && !isSaved ? (
        <CheckField
          checked={!dropped}
          // Leaving out every network is dropping the post, which has its own button.
          disabled={wordings.every((other) => other === open || other.dropped)}
          onChange={({ target }) => edits.change(id, { dropped: !target.checked })}
        >
          {whereTo}
        </CheckField>
      ) : (
        <p className="flex min-h-11 items-center gap-2 text-sm">
          {wordings.length === 1 && <NetworkIcon network={network} size="small" />}
          <span className="min-w-0">{whereTo}</span>
        </p>
      )}
      <textarea
        key={id}
        aria-label={`${name} text`}
        aria-invalid={faulty.includes(open)}
        readOnly={isSaved || dropped}
        rows={8}
        value={text}
        onChange={({ target }) => edits.change(id, { text: target.value })}
        className="control field-sizing-content resize-none"
      />
      {length >= NEAR_LIMIT * maxLength && (
        <p className="mt-1 text-right text-xs text-muted tabular-nums">
          {length.toLocaleString('en')} of {maxLength.toLocaleString('en')} characters
        </p>
      )}
      {options.orderLink !== undefined && (
        <CheckField
          checked={options.orderLink}
          disabled={isSaved || dropped}
          onChange={({ target }) => edits.change(id, { options: { ...options, orderLink: target.checked } })}
        >
          {RULES[network].inertLinks ? 'Point to the link in your bio' : 'Add an order link under it'}
        </CheckField>
      )}
      {extras.length > 0 && (
        <dl className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 text-xs text-muted">
          {extras.map(([label, value]) => (
            <Fragment key={label}>
              <dt className="font-semibold">{label === 'CTA' ? 'Call to action' : label}</dt>
              <dd className="truncate">{value}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </div>
  );
}
