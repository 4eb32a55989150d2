import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../domain/team/account.ts';
import { SECOND } from '../../domain/time/durations.ts';
import { api, causeOf, isRefusal } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { FormPage } from '../ui/page.tsx';
import { PasswordField } from '../ui/password-field.tsx';
import { Loading } from '../ui/states.tsx';
import { useParams } from '../ui/use-params.ts';

const DEAD_LINK = 'Reset failed. Link may be invalid or expired.';

export default function ResetPassword() {
  const navigate = useNavigate();
  const { token = '' } = useParams();
  const link = useApi('GET /api/auth/reset-password/:token', { params: { token } }, { staleTime: Infinity });
  const reset = useMutation({
    mutationFn: (newPassword: string) =>
      api('POST /api/auth/reset-password/:token', { params: { token }, body: { newPassword } }),
  });

  useEffect(() => {
    if (!reset.isSuccess) return undefined;
    const timer = setTimeout(() => void navigate('/login', { replace: true }), 2 * SECOND);
    return () => clearTimeout(timer);
  }, [reset.isSuccess, navigate]);

  return (
    <FormPage
      title="Reset Password"
      lead={isRefusal(link.error) ? 'This link no longer works.' : 'This signs you out on every device.'}
      footer={
        <Link to="/forgot-password" className="link">
          Ask for a new link
        </Link>
      }
    >
      {reset.isSuccess ? (
        <Alert tone="good">{reset.data.message}</Alert>
      ) : link.isPending ? (
        <Loading label="Checking the link..." />
      ) : isRefusal(link.error) ? (
        <Alert tone="bad" title={DEAD_LINK}>
          A link works once, for one hour.
        </Alert>
      ) : (
        <Form className="grid gap-4" onSubmit={(field) => reset.mutate(field('newPassword'))}>
          {reset.isError && (
            <Alert tone="bad" title={isRefusal(reset.error) ? DEAD_LINK : 'Your password was not reset.'}>
              {causeOf(reset.error)}
            </Alert>
          )}
          <PasswordField
            label="New Password"
            name="newPassword"
            autoComplete="new-password"
            minLength={MIN_PASSWORD_LENGTH}
            maxLength={MAX_PASSWORD_LENGTH}
            hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
            required
          />
          <Button type="submit" variant="primary" size="large" busy={reset.isPending}>
            Reset Password
          </Button>
        </Form>
      )}
    </FormPage>
  );
}
