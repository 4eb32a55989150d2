import { Pause, Play } from 'lucide-react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { SheetAction } from '../../ui/sheet-action.tsx';
import { usePostChange } from './use-post-change.ts';

const usePaused = () => useApi('GET /api/posts/pause').data?.paused ?? false;
const setPaused = (paused: boolean) => () => api('PUT /api/posts/pause', { body: { paused } });

export function PauseAction({ onDone }: { onDone: () => void }) {
  const change = usePostChange();
  if (usePaused()) return null;
  return (
    <SheetAction
      Icon={Pause}
      label="Pause all"
      says="Hold every post until you resume."
      onClick={() => {
        change.mutate(setPaused(true));
        onDone();
      }}
    />
  );
}

export function PauseNotice() {
  const change = usePostChange();
  if (!usePaused()) return null;
  return (
    <Alert tone="warn" title="Nothing goes out until you resume">
      <p>Posts that are hours late by then will wait for your word.</p>
      <IfMay least="editor">
        <Button className="mt-2" busy={change.isPending} onClick={() => change.mutate(setPaused(false))}>
          <Play />
          Resume all
        </Button>
      </IfMay>
    </Alert>
  );
}
