import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  question: string;
  /** What it will touch. */
  says: ReactNode;
  /** The label of the button that agrees. */
  verb: string;
  tone?: 'danger' | 'primary';
  onConfirm: () => void;
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ question, says, verb, tone = 'danger', onConfirm, ...button }: Props) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <div className="text-base font-normal whitespace-pre-wrap wrap-anywhere text-muted">{says}</div>
          <DialogActions onClose={close} closeLabel="Back">
            <Button
              variant={tone}
              onClick={({ detail: clicks }) => {
                // On a phone this can open under the finger, where a double tap would agree unread.
                if (clicks > 1) return;
                close();
                onConfirm();
              }}
            >
              {verb}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
