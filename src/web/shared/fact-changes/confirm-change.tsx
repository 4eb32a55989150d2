import { useMutation } from '@tanstack/react-query';
import type { FactEffect } from '../../../contract/facts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { BeforeAfter } from './before-after.tsx';

const affectsPosts = ({ updated, held }: FactEffect) => updated + held > 0;

/** Asks what a change would do to waiting posts. If nothing, it is saved at once; otherwise `ConfirmChange` opens. */
export function usePreviewChange<Change = void>(
  ask: (change: Change) => Promise<FactEffect>,
  save: (change: Change) => void,
  onError?: (error: Error) => void,
) {
  return useMutation({
    mutationFn: (change: Change) => ask(change),
    onSuccess(effect, change) {
      if (!affectsPosts(effect)) save(change);
    },
    onError,
  });
}

interface Props {
  /** The call that asked what the change would do. Resetting it closes the dialog. */
  preview: { data: FactEffect | undefined; reset: () => void };
  isBusy: boolean;
  onConfirm: () => void;
}

/** Says what a change will do to the posts that wait, before it is made. Shows nothing if it touches none. */
export function ConfirmChange({ preview: { data: effect, reset: onClose }, isBusy, onConfirm }: Props) {
  if (!effect || !affectsPosts(effect)) return null;
  const { updated, held, toApprove, example } = effect;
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
