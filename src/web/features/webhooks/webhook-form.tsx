import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { WebhookView } from '../../../contract/webhooks.ts';
import { EVENT_WORDS, WEBHOOK_EVENTS, type WebhookEvent } from '../../../domain/automation/webhooks.ts';
import { api } from '../../api/client.ts';
import { isChanging, refresh } from '../../api/queries.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { SecretDialog } from '../../ui/copy-field.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { CheckField, Form, TextField, toggled } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';

const FIRST_EVENTS: WebhookEvent[] = ['post.published', 'post.failed'];

interface Props {
  /** The one to change. Without it, a new one is added. */
  webhook?: WebhookView;
  onClose: () => void;
}

export function WebhookForm({ webhook, onClose }: Props) {
  const [events, setEvents] = useState(webhook?.events ?? FIRST_EVENTS);
  const saving = useMutation({
    async mutationFn(url: string): Promise<string | null> {
      if (!webhook) return (await api('POST /api/webhooks', { body: { url, events } })).secret;
      const { message } = await api('PUT /api/webhooks/:id', {
        params: { id: webhook.id },
        body: { url, events },
      });
      toast('good', message);
      onClose();
      return null;
    },
    onSettled: () => void refresh('GET /api/webhooks'),
    gcTime: 0,
  });
  if (saving.data)
    return (
      <SecretDialog
        label="Secret"
        secret={saving.data}
        advice="Your receiver uses it to check that a message came from Chapisha."
        onClose={onClose}
      />
    );
  return (
    <Dialog title={webhook ? 'Change the webhook' : 'Add a webhook'} onClose={onClose}>
      <Form className="space-y-4" onSubmit={(field) => !isChanging() && saving.mutate(field('url'))}>
        <TextField
          label="Address"
          name="url"
          type="url"
          required
          autoComplete="off"
          placeholder="https://"
          defaultValue={webhook?.url}
        />
        <ErrorAlert error={saving.error} />
        <fieldset>
          <legend className="text-sm font-semibold">Send a message when</legend>
          {WEBHOOK_EVENTS.map((event) => (
            <CheckField
              key={event}
              checked={events.includes(event)}
              onChange={() => setEvents(toggled(events, event))}
            >
              {EVENT_WORDS[event]} <code className="block text-xs text-muted">{event}</code>
            </CheckField>
          ))}
        </fieldset>
        <SubmitActions onClose={onClose} busy={saving.isPending} disabled={events.length === 0}>
          {webhook ? 'Save' : 'Add webhook'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
