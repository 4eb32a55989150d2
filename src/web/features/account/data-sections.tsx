import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { forgetSession } from '../../shared/session/sign-in.ts';
import { LossWarnings } from '../../shared/workspace/loss-warnings.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';

export function DataSections() {
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <Section
        title="Your data"
        lead="One zip with your profile, posts, figures, pictures and videos. With videos it can be large, so use Wi-Fi if you can."
      >
        <a href="/api/account/export" download className={buttonClass({})}>
          <Download />
          Download my data
        </a>
      </Section>
      <Section title="Delete account" lead="Removes everything that you keep here, for good.">
        <Button variant="danger" onClick={() => setConfirming(true)}>
          <Trash2 />
          Delete my account
        </Button>
      </Section>
      {confirming && <ConfirmDeletion onClose={() => setConfirming(false)} />}
    </>
  );
}

function ConfirmDeletion({ onClose }: { onClose: () => void }) {
  const remove = useMutation({
    mutationFn: (password: string) => api('POST /api/account/delete', { body: { password } }),
    onSuccess({ message }) {
      forgetSession();
      toast('good', message);
    },
  });

  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <ul className="mb-4 list-disc space-y-1 pl-5 text-sm text-muted">
        <li>The workspaces that you own are deleted. What you wrote in other people's stays.</li>
        <li>Scheduled posts are cancelled. Published ones stay on their networks.</li>
        <li>Your social accounts are disconnected.</li>
        <li>Your pictures, videos and figures are removed.</li>
        <li>A paid plan ends now, with whatever time it has left.</li>
        <li>This cannot be undone.</li>
      </ul>
      <LossWarnings />
      <Form onSubmit={(field) => remove.mutate(field('password'))}>
        <PasswordField label="Your password" name="password" autoComplete="current-password" required />
        <ErrorAlert error={remove.error} title="Failed to delete the account." className="mt-4" />
        <SubmitActions onClose={onClose} variant="danger" busy={remove.isPending}>
          Delete for good
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
