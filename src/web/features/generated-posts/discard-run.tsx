import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';

export function DiscardRun({ run, onDiscarded }: { run: RunView; onDiscarded: () => unknown }) {
  const [isAsking, setAsking] = useState(false);
  const discard = useMutation({
    mutationFn: () => api('DELETE /api/runs/:id', { params: { id: run.id } }),
    onSuccess: onDiscarded,
  });
  if (run.ideas.unsaved === 0) return null;
  return (
    <>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        <Trash2 />
        Discard what is not saved
      </Button>
      {isAsking && (
        <Dialog title={`Discard ${countOf(run.ideas.unsaved, 'post')}?`} onClose={() => setAsking(false)}>
          <p className="text-muted">This cannot be undone. Posts that you saved stay in the Scheduler.</p>
          <ErrorAlert error={discard.error} className="mt-3" />
          <DialogActions onClose={() => setAsking(false)}>
            <Button variant="danger" busy={discard.isPending} onClick={() => discard.mutate()}>
              Discard
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
