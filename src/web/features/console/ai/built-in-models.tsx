import { Download } from 'lucide-react';
import { useState } from 'react';
import type { AiOverview, BuiltIn } from '../../../../contract/admin-ai.ts';
import { formatGb } from '../../../../domain/site/ai-providers.ts';
import { api } from '../../../api/client.ts';
import { Alert, ErrorAlert } from '../../../ui/alert.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { Progress } from '../../../ui/states.tsx';
import { nameLanguages } from './sample.tsx';
import { useAiChange } from './use-ai-change.ts';

export const isComing = ({ state }: BuiltIn) => state === 'downloading' || state === 'checking';

export function BuiltInModels({ builtIn, connection, machine }: AiOverview) {
  const fits = ({ memoryBytes }: BuiltIn) => memoryBytes <= machine.memoryBytes;
  const isFixed = connection?.source === 'environment';
  const suggested = connection?.provider === 'local' ? undefined : builtIn.find(fits);
  return (
    <div>
      <ul aria-label="Built-in models" className="grid grid-cols-1 gap-3">
        {builtIn.map((model) => (
          <Model
            key={model.id}
            model={model}
            isFixed={isFixed}
            fits={fits(model)}
            isSuggested={model === suggested}
            isChosen={connection?.provider === 'local' && connection.model === model.id}
          />
        ))}
      </ul>
      <p className="mt-3 text-xs text-muted">
        This server can spare {formatGb(machine.memoryBytes)} of memory, and has{' '}
        {formatGb(machine.freeDiskBytes)} of disk free. The download uses the server's connection, and goes on
        if you leave this page.
      </p>
    </div>
  );
}

interface ModelProps {
  model: BuiltIn;
  /** The settings choose the model, so it can only be fetched or deleted. */
  isFixed: boolean;
  fits: boolean;
  isSuggested: boolean;
  isChosen: boolean;
}

function Model({ model, isFixed, fits, isSuggested, isChosen }: ModelProps) {
  const { id, name, note, state, bytes, receivedBytes, problem } = model;
  const params = { model: id };
  const [isRemoving, setRemoving] = useState(false);
  const use = useAiChange(() =>
    isFixed
      ? api('POST /api/admin/ai/built-in/:model', { params })
      : api('PUT /api/admin/ai', { body: { provider: 'local', model: id } }),
  );
  const remove = useAiChange(
    () => api('DELETE /api/admin/ai/built-in/:model', { params }),
    () => setRemoving(false),
  );
  const isReady = state === 'ready';
  const canUse = !isComing(model) && !(isReady && isChosen);
  const fetchLabel = state === 'stopped' ? 'Resume' : isFixed ? 'Download' : 'Download and use';

  return (
    <li
      className={`grid grid-cols-1 gap-3 rounded-2xl border p-4 ${isChosen ? 'border-accent' : 'border-line'}`}
    >
      <div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-bold">{name}</h3>
          {isReady && <Badge tone="good">{isChosen ? 'In use' : 'Downloaded'}</Badge>}
          {state === 'absent' && isSuggested && !isFixed && <Badge tone="info">Suggested</Badge>}
          {!isReady && !fits && <Badge tone="warn">Too big for this server</Badge>}
        </div>
        <p className="mt-1 text-sm">{note}</p>
        <p className="mt-1 text-sm text-muted">
          {nameLanguages(model.languages)} · {formatGb(bytes)} file · {formatGb(model.memoryBytes)} memory
        </p>
      </div>
      {state !== 'absent' && !isReady && (
        <div>
          <Progress label={`Download of ${name}`} share={receivedBytes / bytes} />
          <p className="mt-1.5 text-sm text-muted tabular-nums">
            {state === 'checking'
              ? 'Checking the file...'
              : `${Math.floor((receivedBytes / bytes) * 100)}%: ${formatGb(receivedBytes)} of ${formatGb(bytes)}`}
          </p>
        </div>
      )}
      {problem && !use.error && <Alert tone="bad">{problem}</Alert>}
      <ErrorAlert error={use.error} />
      <div className="flex gap-2 max-sm:*:flex-1">
        {canUse && (
          <Button
            variant={isSuggested || isChosen ? 'primary' : 'secondary'}
            busy={use.isPending}
            onClick={() => use.mutate()}
          >
            {!isReady && <Download />}
            {isReady ? 'Use' : fetchLabel}
          </Button>
        )}
        {state !== 'absent' && (
          <Button onClick={() => setRemoving(true)}>{isReady ? 'Delete the file' : 'Cancel'}</Button>
        )}
      </div>
      {isRemoving && (
        <Dialog
          title={isReady ? `Delete ${name}?` : 'Cancel the download?'}
          onClose={() => setRemoving(false)}
        >
          <p className="mb-3 text-muted">
            This deletes {formatGb(receivedBytes)}, which you would have to download again.
            {isChosen && (isFixed ? ' Until then the AI cannot write.' : ' Templates will write the posts.')}
          </p>
          <ErrorAlert error={remove.error} />
          <DialogActions onClose={() => setRemoving(false)} closeLabel="Keep it">
            <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
              Delete
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </li>
  );
}
