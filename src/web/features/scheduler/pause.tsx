import { Pause, Play } from 'lucide-react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { usePostChange } from './use-post-change.ts';

const usePaused = () => useApi('GET /api/posts/pause').data?.paused ?? false;

export function PauseSwitch() {
  const paused = usePaused();
  const change = usePostChange();
  return (
    <Button
      variant={paused ? 'primary' : 'secondary'}
      busy={change.isPending}
      onClick={() => change.mutate(() => api('PUT /api/posts/pause', { body: { paused: !paused } }))}
    >
      {paused ? <Play /> : <Pause />}
      {paused ? 'Resume all' : 'Pause all'}
    </Button>
  );
}

export function PauseNotice() {
  return (
    usePaused() && (
      <Alert tone="warn" title="Nothing goes out until you resume">
        Posts that are hours late by then will wait for your word.
      </Alert>
    )
  );
}
