import { useMutation } from '@tanstack/react-query';
import { CopyCheck } from 'lucide-react';
import type { RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { refreshRun } from '../../shared/writing/run-cache.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import type { Edits } from './use-edits.ts';

export function ShareSettings({ post: { id, network, options }, edits }: { post: RunPost; edits: Edits }) {
  const share = useMutation({
    mutationFn: () =>
      edits.flush().then(() => api('POST /api/generated-posts/:id/share-settings', { params: { id } })),
    onSuccess: refreshRun,
  });
  return (
    <>
      <ConfirmButton
        className="w-full"
        busy={share.isPending}
        question={`Use these for all ${NETWORK_NAMES[network].short} posts?`}
        says={`Every ${NETWORK_NAMES[network].short} post here that is not saved yet gets these accounts and settings${options.firstComment ? ', and this first comment,' : ''} in place of its own. Its words and pictures stay.`}
        verb="Use for all"
        tone="primary"
        onConfirm={() => share.mutate()}
      >
        <CopyCheck />
        Use for all {NETWORK_NAMES[network].short} posts
      </ConfirmButton>
      {share.data && <Alert tone="good">{share.data.message}</Alert>}
      <ErrorAlert error={share.error} />
    </>
  );
}
