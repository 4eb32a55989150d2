import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { CONTACT_LIMITS } from '../../../domain/site/site-facts.ts';
import { api, causeOf } from '../../api/client.ts';
import { IfSet, useFacts } from '../../shared/site/facts.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, TextArea, TextField, type ReadField } from '../../ui/fields.tsx';
import { useKeptForm } from './use-kept-form.ts';

/** Without JavaScript it is a plain form, and the server reports the outcome in the page's facts. */
export function ContactForm() {
  const facts = useFacts();
  const { form, keep, clear } = useKeptForm('contact');
  const send = useMutation({
    mutationFn: (field: ReadField) =>
      api('POST /api/contact', {
        body: {
          name: field('name'),
          email: field('email'),
          subject: field('subject'),
          message: field('message'),
        },
      }),
    onSuccess: clear,
  });

  return (
    <Form
      ref={form}
      method="post"
      action="/contact"
      className="card grid gap-4 p-5 sm:p-7"
      onInput={keep}
      onSubmit={send.mutate}
    >
      {send.isIdle && (
        <>
          <IfSet fact="formSent">
            <Sent />
          </IfSet>
          <IfSet fact="formProblem">
            <NotSent cause={facts.formProblem} />
          </IfSet>
        </>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Name"
          name="name"
          autoComplete="name"
          maxLength={CONTACT_LIMITS.name}
          defaultValue={facts.typedName}
          required
        />
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="email"
          maxLength={CONTACT_LIMITS.email}
          defaultValue={facts.typedEmail}
          required
        />
      </div>
      <TextField
        label="Subject"
        name="subject"
        maxLength={CONTACT_LIMITS.subject}
        defaultValue={facts.typedSubject}
        optional
      />
      <TextArea
        label="Message"
        name="message"
        rows={6}
        maxLength={CONTACT_LIMITS.message}
        defaultValue={facts.typedMessage}
        hint="Up to 5,000 characters. Never send a password or an M-Pesa PIN."
        required
      />
      {send.isSuccess && <Sent />}
      {send.isError && <NotSent cause={causeOf(send.error)} />}
      <Button type="submit" variant="primary" size="large" busy={send.isPending}>
        <Send />
        Send Message
      </Button>
    </Form>
  );
}

function Sent() {
  return (
    <Alert tone="good" title="Asante. Your message was sent.">
      We reply by email, during office hours.
    </Alert>
  );
}

function NotSent({ cause }: { cause: string | undefined }) {
  return (
    <Alert tone="bad" title="Your message was not sent.">
      {cause}
    </Alert>
  );
}
