import { useMutation } from '@tanstack/react-query';
import { CopyCheck } from 'lucide-react';
import type { RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { api, causeOf } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { refreshRun } from './run-cache.ts';
import type { Edits } from './use-edits.ts';

export function ShareSettings({ post: { id, network }, edits }: { post: RunPost; edits: Edits }) {
  const share = useMutation({
    mutationFn: () =>
      edits.flush().then(() => api('POST /api/generated-posts/:id/share-settings', { params: { id } })),
    onSuccess: refreshRun,
  });
  return (
    <>
      <Button className="w-full" busy={share.isPending} onClick={() => share.mutate()}>
        <CopyCheck />
        Use for all {NETWORK_NAMES[network].short} posts
      </Button>
      {share.data && <Alert tone="good">{share.data.message}</Alert>}
      {share.isError && <Alert tone="bad">{causeOf(share.error)}</Alert>}
    </>
  );
}
