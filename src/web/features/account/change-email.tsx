import { useMutation } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField, type ReadField } from '../../ui/fields.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { toast } from '../../ui/toast.ts';
import { MailNote } from './mail-note.tsx';

export function ChangeEmail({ onClose }: { onClose: () => void }) {
  const change = useMutation({
    mutationFn: (field: ReadField) =>
      api('PUT /api/account/email', { body: { email: field('email'), currentPassword: field('password') } }),
    async onSuccess({ message }) {
      await refresh('GET /api/auth/profile');
      toast('good', message);
      onClose();
    },
  });

  return (
    <Dialog title="Change email" onClose={onClose}>
      <Form onSubmit={change.mutate}>
        <div className="grid gap-4">
          <TextField
            label="New email"
            name="email"
            type="email"
            autoComplete="email"
            hint="Password resets, receipts and notices will go here."
            required
          />
          <PasswordField label="Your password" name="password" autoComplete="current-password" required />
          <ErrorAlert error={change.error} title="Your email was not changed." />
        </div>
        <MailNote />
        <SubmitActions onClose={onClose} busy={change.isPending}>
          Use this address
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
