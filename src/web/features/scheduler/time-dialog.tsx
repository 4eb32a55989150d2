import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';

const TimeField = lazy(() => import('../../shared/posts/time-field.tsx'));

interface Props {
  title: string;
  initial: string;
  busy: boolean;
  /** With no time, it means now. */
  onChoose: (time?: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function TimeDialog({ title, initial, busy, onChoose, onClose, children }: Props) {
  const [time, setTime] = useState(initial);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Suspense fallback={<div className="h-18" />}>
        <TimeField label="Date and time" value={time} onPick={setTime} />
      </Suspense>
      <DialogActions onClose={onClose} closeLabel="Close">
        <Button disabled={busy} className="whitespace-nowrap" onClick={() => onChoose()}>
          Post now
        </Button>
        <Button variant="primary" disabled={time === '' || busy} onClick={() => onChoose(time)}>
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
