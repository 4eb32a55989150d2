import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportView } from '../../../contract/imports.ts';
import { countOf } from '../../../domain/text/words.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading, Progress } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';

const STATES = {
  running: ['Importing', 'accent'],
  done: ['Done', 'good'],
  undone: ['Undone', 'neutral'],
} as const;

export function PastImports() {
  const imports = useApi('GET /api/imports', undefined, {
    refetchInterval: ({ state }) => (state.data?.some((one) => one.state === 'running') ? SECOND : false),
  });
  if (imports.isError) return <LoadFailure query={imports} title="Failed to load your imports." />;
  if (!imports.data?.length) return null;
  return (
    <section className="pt-2">
      <h2 className="mb-2 font-extrabold">Latest imports</h2>
      <ul aria-label="Latest imports" className="card divide-y divide-line">
        {imports.data.map((one) => (
          <PastImport key={one.id} item={one} />
        ))}
      </ul>
    </section>
  );
}

function PastImport({ item }: { item: ImportView }) {
  const { fileName, state, createdAt, total, saved, waiting, failed } = item;
  const timeZone = useTimeZone();
  const [dialog, setDialog] = useState<'failures' | 'undo'>();
  const mayUndo = useMayChange(item);
  const [label, tone] = STATES[state];
  const close = () => setDialog(undefined);
  return (
    <li className="flex flex-wrap items-center gap-3 p-4 text-sm">
      <div className="min-w-0 flex-1 basis-64 space-y-1">
        <p className="flex items-center gap-2">
          <span className="truncate font-bold">{fileName}</span>
          <Badge tone={tone}>{label}</Badge>
        </p>
        <p className="text-muted">
          {saved.toLocaleString('en')} of {countOf(total, 'post')} saved · {formatTime(createdAt, timeZone)}
        </p>
        {state === 'running' && <Progress label="Rows imported" share={1 - waiting / total} />}
      </div>
      <div className="flex flex-wrap gap-2">
        {failed > 0 && (
          <Button variant="danger" size="compact" onClick={() => setDialog('failures')}>
            {countOf(failed, 'row')} failed
          </Button>
        )}
        {state === 'done' && (
          <ButtonLink to="/post-scheduler" size="compact">
            See posts
          </ButtonLink>
        )}
        {mayUndo && state !== 'undone' && (
          <Button size="compact" onClick={() => setDialog('undo')}>
            {state === 'running' ? 'Stop and undo' : 'Undo'}
          </Button>
        )}
      </div>
      {dialog === 'failures' && <Failures item={item} onClose={close} />}
      {dialog === 'undo' && <ConfirmUndo item={item} onClose={close} />}
    </li>
  );
}

interface DialogProps {
  item: ImportView;
  onClose: () => void;
}

function Failures({ item: { id }, onClose }: DialogProps) {
  const failures = useApi('GET /api/imports/:id/failures', { params: { id } });
  return (
    <Dialog title="Rows that failed" onClose={onClose}>
      <p className="mb-3 text-muted">
        Mend them and import the file again. The rows that were saved are not doubled.
      </p>
      {failures.isPending && <Loading label="Loading the rows..." />}
      <ErrorAlert error={failures.error} />
      <ul className="space-y-2">
        {failures.data?.map(({ row, problem }) => (
          <li key={row}>
            <b>Row {row}:</b> {problem}
          </li>
        ))}
      </ul>
      <DialogActions onClose={onClose} closeLabel="Close" />
    </Dialog>
  );
}

function ConfirmUndo({ item: { id, fileName, saved }, onClose }: DialogProps) {
  const undo = useMutation({
    mutationFn: () => api('POST /api/imports/:id/undo', { params: { id } }),
    async onSuccess({ message }) {
      await refresh('GET /api/imports');
      toast('good', message);
      onClose();
    },
  });
  return (
    <Dialog title="Undo this import?" onClose={onClose}>
      <p className="mb-3 wrap-anywhere text-muted">
        {fileName} made {countOf(saved, 'post')}. Those that have not gone out are cancelled, even if you have
        edited them. Published posts and fetched files stay.
      </p>
      <ErrorAlert error={undo.error} />
      <DialogActions onClose={onClose} closeLabel="Keep it">
        <Button variant="danger" busy={undo.isPending} onClick={() => undo.mutate()}>
          Undo import
        </Button>
      </DialogActions>
    </Dialog>
  );
}
