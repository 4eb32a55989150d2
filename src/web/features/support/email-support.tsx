import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { CONTACT_LIMITS } from '../../../domain/site/site-facts.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, TextArea, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { toast } from '../../ui/toast.ts';

const BLANK = { subject: '', message: '' };

export function EmailSupport({ priority }: { priority: boolean }) {
  const [draft, setDraft] = useStoredState('support-message', BLANK);
  const send = useMutation({
    mutationFn: () => api('POST /api/support/messages', { body: draft }),
    onSuccess() {
      setDraft(BLANK);
      toast('good', 'Asante. Your message was sent.');
      return refresh('GET /api/support');
    },
  });

  return (
    <Section
      title={priority ? 'Priority email support' : 'Email support'}
      lead={`${priority ? 'Your message goes to the front of the queue. ' : ''}We reply to your account's email, during office hours.`}
    >
      <Form className="grid gap-4" onSubmit={() => send.mutate()}>
        <TextField
          label="Subject"
          maxLength={CONTACT_LIMITS.subject}
          value={draft.subject}
          onChange={({ target }) => setDraft({ ...draft, subject: target.value })}
          optional
        />
        <TextArea
          label="Message"
          rows={4}
          maxLength={CONTACT_LIMITS.message}
          value={draft.message}
          onChange={({ target }) => setDraft({ ...draft, message: target.value })}
          hint="Never send a password or an M-Pesa PIN."
          required
        />
        <PlanErrorAlert error={send.error} title="Your message was not sent." />
        <Button type="submit" variant="primary" className="sm:justify-self-start" busy={send.isPending}>
          <Send />
          Email support
        </Button>
      </Form>
    </Section>
  );
}
