import { useMutation } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { MailNote } from '../features/account/mail-note.tsx';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Form, TextField } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { FormPage } from '../ui/page.tsx';

export default function ForgotPassword() {
  const request = useMutation({
    mutationFn: (email: string) => api('POST /api/auth/forgot-password', { body: { email } }),
  });

  return (
    <FormPage
      title="Forgot Password"
      lead="We will email you a reset link."
      footer={
        <Link to="/login" className="link">
          Back to Login
        </Link>
      }
    >
      <Form className="grid gap-4" onSubmit={(field) => request.mutate(field('email'))}>
        {request.isSuccess && <Alert tone="info">{request.data.message}</Alert>}
        <ErrorAlert error={request.error} title="Failed to send reset link." />
        <TextField label="Email" name="email" type="email" autoComplete="email" required />
        <Button type="submit" variant="primary" size="large" busy={request.isPending}>
          Send Reset Link
        </Button>
      </Form>
      <MailNote />
    </FormPage>
  );
}
