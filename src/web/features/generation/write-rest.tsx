import { useState } from 'react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import type { Batch } from './use-batch.ts';

interface Props {
  batch: Batch;
  missing: number;
  isBusy: boolean;
  onWrite: (allowRepeats: boolean) => unknown;
}

export function WriteRest({ batch, missing, isBusy, onWrite }: Props) {
  const [allowRepeats, setAllowRepeats] = useState(false);
  return (
    <div className="card space-y-3 p-4 sm:p-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <p className="font-bold">Like these? Your plan has room for {countOf(missing, 'more post')}.</p>
          <CheckField checked={allowRepeats} onChange={({ target }) => setAllowRepeats(target.checked)}>
            If new posts run out, fill the rest with repeats (never on X)
          </CheckField>
        </div>
        <Button disabled={isBusy} onClick={() => onWrite(allowRepeats)} className="max-sm:w-full">
          Write the rest
        </Button>
      </div>
      {batch.shortfalls.map(({ network, reason }) => (
        <Alert
          key={network}
          tone="warn"
          title={`${NETWORK_NAMES[network].card}: stopped at ${countOf(batch.cards.filter((card) => card.network === network).length, 'post')}`}
        >
          {reason}
        </Alert>
      ))}
    </div>
  );
}
