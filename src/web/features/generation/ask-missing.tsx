import { useState } from 'react';
import type { ChannelView } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { missingOn } from './card-content.ts';
import { CardSettings } from './card-settings.tsx';
import type { Card } from './use-batch.ts';

interface Props {
  unsaved: Card[];
  channels: ChannelView[];
  changeCard: (id: string, fields: Partial<Card>) => void;
  onSave: () => void;
  onClose: () => void;
}

/** Goes through the posts that lack a video or a network's required choices, before all are saved. */
export function AskMissing({ unsaved, channels, changeCard, onSave, onClose }: Props) {
  const [ids] = useState(() => unsaved.filter((card) => missingOn(card).length > 0).map(({ id }) => id));
  const [step, setStep] = useState(0);
  const card = unsaved.find(({ id }) => id === ids[step]);
  if (!card) return null;

  const missing = missingOn(card);
  const incomplete = unsaved.filter((one) => missingOn(one).length > 0).length;
  const isLast = step === ids.length - 1;
  const channelId =
    card.channelIds?.[0] ?? channels.find(({ network }) => network === card.network)?.id ?? null;

  return (
    <Dialog
      title={`${NETWORK_NAMES[card.network].card} needs more (${step + 1} of ${ids.length})`}
      onClose={onClose}
    >
      <div className="space-y-4">
        <p className="line-clamp-2 text-sm text-muted">{card.text}</p>
        {missing.length > 0 && <Alert tone="warn">{missing.join(' ')}</Alert>}
        <CardSettings
          key={card.id}
          card={card}
          channelId={channelId}
          onChange={(fields) => changeCard(card.id, fields)}
        />
        {incomplete > 0 && (
          <p className="text-sm text-muted">
            Scheduling now keeps {countOf(incomplete, 'draft')} to finish later.
          </p>
        )}
      </div>
      <DialogActions onClose={onClose} closeLabel="Close">
        {!isLast && <Button onClick={() => setStep(step + 1)}>Next</Button>}
        <Button variant="primary" onClick={onSave}>
          Schedule all
        </Button>
      </DialogActions>
    </Dialog>
  );
}
