import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { WebhookView } from '../../../contract/webhooks.ts';
import { OFF_WORDS } from '../../../domain/automation/webhooks.ts';
import { api, causeOf } from '../../api/client.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { SecretDialog } from '../../ui/copy-field.tsx';
import { toast } from '../../ui/toast.ts';
import { useChange } from './use-change.ts';
import { WebhookForm } from './webhook-form.tsx';
import { WebhookLog } from './webhook-log.tsx';

export function WebhookRow({ webhook }: { webhook: WebhookView }) {
  const { id, url, events, off, failingSince, waiting, failed } = webhook;
  const params = { id };
  const [open, setOpen] = useState<'log' | 'form'>();
  const close = () => setOpen(undefined);
  const testing = useChange(() => api('POST /api/webhooks/:id/test', { params }));
  const switching = useChange(() => api('PUT /api/webhooks/:id', { params, body: { on: off !== null } }));
  const deleting = useChange(() => api('DELETE /api/webhooks/:id', { params }));
  const rotating = useMutation({
    mutationFn: () => api('POST /api/webhooks/:id/secret', { params }),
    onError: (error) => toast('bad', 'The secret is unchanged.', causeOf(error)),
    gcTime: 0,
  });
  const counts = [
    waiting > 0 && `${waiting.toLocaleString('en')} waiting`,
    failed > 0 && `${failed.toLocaleString('en')} failed`,
  ];

  return (
    <li className="space-y-1 py-3 text-sm">
      <div className="flex items-center gap-2">
        <p className="min-w-0 flex-1 truncate font-bold">{url}</p>
        {off ? (
          <Badge>Off</Badge>
        ) : failingSince ? (
          <Badge tone="bad">Failing</Badge>
        ) : (
          <Badge tone="good">On</Badge>
        )}
      </div>
      <p className="text-muted">{events.join(', ')}</p>
      {counts.some(Boolean) && <p>{counts.filter(Boolean).join(', ')}</p>}
      {off && off !== 'person' && <p className="text-bad">{OFF_WORDS[off]}</p>}
      <div className="flex flex-wrap gap-2 pt-1">
        <Button size="compact" busy={testing.isPending} onClick={() => testing.mutate()}>
          Test
        </Button>
        <Button size="compact" onClick={() => setOpen('log')}>
          Log
        </Button>
        <Button size="compact" variant="quiet" onClick={() => setOpen('form')}>
          Change
        </Button>
        <Button
          size="compact"
          variant={off ? 'primary' : 'quiet'}
          busy={switching.isPending}
          onClick={() => switching.mutate()}
        >
          {off ? 'Switch on' : 'Switch off'}
        </Button>
        <ConfirmButton
          size="compact"
          variant="quiet"
          busy={rotating.isPending}
          question="Make a new secret?"
          says="The old one works for one more day, so that you can change over without losing a message."
          verb="Make a new secret"
          tone="primary"
          onConfirm={rotating.mutate}
        >
          New secret
        </ConfirmButton>
        <ConfirmButton
          size="compact"
          variant="quiet"
          busy={deleting.isPending}
          question="Delete this webhook?"
          says="Its log goes with it, and what still waits is never sent."
          verb="Delete webhook"
          onConfirm={deleting.mutate}
        >
          Delete
        </ConfirmButton>
      </div>
      {open === 'log' && <WebhookLog webhook={webhook} onClose={close} />}
      {open === 'form' && <WebhookForm webhook={webhook} onClose={close} />}
      {rotating.data && (
        <SecretDialog
          label="Secret"
          secret={rotating.data.secret}
          advice="Give it to your receiver within a day."
          onClose={rotating.reset}
        />
      )}
    </li>
  );
}
