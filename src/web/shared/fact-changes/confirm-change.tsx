import type { FactEffect } from '../../../contract/facts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { BeforeAfter } from './before-after.tsx';

export const affectsPosts = ({ updated, held }: FactEffect) => updated + held > 0;

interface Props {
  effect: FactEffect;
  isBusy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Says what a change will do to the posts that wait, before it is made. */
export function ConfirmChange({
  effect: { updated, held, toApprove, example },
  isBusy,
  onConfirm,
  onClose,
}: Props) {
  const total = updated + held;
  return (
    <Dialog
      title={`${countOf(total, 'waiting post')} ${total === 1 ? 'states' : 'state'} this`}
      onClose={onClose}
    >
      <div className="space-y-3 text-sm">
        {updated > 0 && <p>{countOf(updated, 'post')} will be updated, in text and on posters.</p>}
        {example && <BeforeAfter {...example} />}
        {held > 0 && <p>{countOf(held, 'post')} will be held until you have had a look.</p>}
        {toApprove > 0 && <p>{countOf(toApprove, 'approved post')} will need approval again.</p>}
        <p className="text-muted">Posts that are already out stay as they are.</p>
      </div>
      <DialogActions onClose={onClose} closeLabel="Back">
        <Button variant="primary" busy={isBusy} onClick={onConfirm}>
          Make the change
        </Button>
      </DialogActions>
    </Dialog>
  );
}
