import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { CONTACT_LIMITS } from '../../../domain/site/site-facts.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { Bubble } from '../../shared/chat/bubble.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Form, TextArea } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { customerPath, useConsoleAddress } from './use-console-address.ts';
import { useConsoleChange } from './use-console-change.ts';

export function OpenMessage({ id }: { id: string }) {
  const params = { id };
  const query = useApi('GET /api/admin/messages/:id', { params });
  const [draft, setDraft] = useStoredState(`reply:${id}`, { text: '' }, sessionStorage);
  const [deleting, setDeleting] = useState(false);
  const reply = useConsoleChange(
    () => api('POST /api/admin/messages/:id/replies', { params, body: draft }),
    () => setDraft({ text: '' }),
  );
  const close = useConsoleChange(() => api('POST /api/admin/messages/:id/close', { params }));

  return (
    <Loaded query={query} what="the message">
      {({ name, email, subject, message, createdAt, replies, waiting, customerId }) => (
        <Section
          title={subject || 'No subject'}
          lead={`${name} · ${email}${customerId ? '' : ' · Not logged in, so anyone could have typed this address'}`}
        >
          <Form className="grid grid-cols-1 gap-3" onSubmit={() => reply.mutate()}>
            <Bubble from={name} text={message} createdAt={createdAt} />
            {replies.map((one, index) => (
              <Bubble key={index} {...one} />
            ))}
            <TextArea
              label="Reply by email"
              rows={4}
              maxLength={CONTACT_LIMITS.message}
              value={draft.text}
              onChange={({ target }) => setDraft({ text: target.value })}
              required
            />
            <ErrorAlert error={reply.error ?? close.error} />
            <div className="flex flex-wrap gap-2">
              <Button type="submit" variant="primary" busy={reply.isPending}>
                Send reply
              </Button>
              {waiting && (
                <Button busy={close.isPending} onClick={() => close.mutate()}>
                  Mark done
                </Button>
              )}
              {customerId && <ButtonLink to={customerPath(customerId)}>See customer</ButtonLink>}
              <Button variant="quiet" onClick={() => setDeleting(true)}>
                Delete
              </Button>
            </div>
          </Form>
          {deleting && <ConfirmDelete id={id} onClose={() => setDeleting(false)} />}
        </Section>
      )}
    </Loaded>
  );
}

function ConfirmDelete({ id, onClose }: { id: string; onClose: () => void }) {
  const { change } = useConsoleAddress();
  const remove = useMutation({
    mutationFn: () => api('DELETE /api/admin/messages/:id', { params: { id } }),
    async onSuccess() {
      await refresh('GET /api/admin/inbox', 'GET /api/admin/waiting');
      change({ message: '' }, { replace: true });
    },
  });
  return (
    <Dialog title="Delete this message?" onClose={onClose}>
      <p className="mb-3 text-sm text-muted">
        Its replies go with it, for the sender too. This cannot be undone.
      </p>
      <ErrorAlert error={remove.error} />
      <DialogActions onClose={onClose}>
        <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
          Delete message
        </Button>
      </DialogActions>
    </Dialog>
  );
}
