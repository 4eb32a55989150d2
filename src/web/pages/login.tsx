import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { api, causeOf } from '../api/client.ts';
import { signIn } from '../shared/session/sign-in.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Form, TextField, type ReadField } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { FormPage } from '../ui/page.tsx';
import { PasswordField } from '../ui/password-field.tsx';

export default function Login() {
  const navigate = useNavigate();
  const from = (useLocation().state as { from?: string } | null)?.from;
  const [attempt, setAttempt] = useState<{ isPending?: true; failure?: string }>();

  async function logIn(field: ReadField) {
    setAttempt({ isPending: true });
    try {
      const body = { emailOrUsername: field('emailOrUsername'), password: field('password') };
      await signIn((await api('POST /api/auth/login', { body })).token);
      await navigate(from ?? '/dashboard', { replace: true });
    } catch (error) {
      setAttempt({ failure: causeOf(error) ?? 'Login failed. Please check your credentials.' });
    }
  }

  return (
    <FormPage
      title="Login"
      lead="Karibu tena. Your posts are waiting."
      footer={
        <>
          New to Chapisha?{' '}
          <Link to="/register" state={{ from }} className="link">
            Register
          </Link>
        </>
      }
    >
      <Form className="grid gap-4" onSubmit={(field) => void logIn(field)}>
        {attempt?.failure && <Alert tone="bad" title={attempt.failure} />}
        {!attempt && from && from !== '/dashboard' && (
          <Alert tone="info">
            Authentication required. Please log in.
            {from.startsWith('/subscribe?') && (
              <>
                {' '}
                New here?{' '}
                <Link to="/register" state={{ from }} className="font-bold underline underline-offset-2">
                  Create an account
                </Link>
                , and your order comes next.
              </>
            )}
          </Alert>
        )}
        <TextField
          label="Email or Username"
          name="emailOrUsername"
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        <PasswordField label="Password" name="password" autoComplete="current-password" required />
        <Link
          to="/forgot-password"
          className="link -my-3 flex min-h-11 items-center justify-self-end text-sm"
        >
          Forgot Password?
        </Link>
        <Button type="submit" variant="primary" size="large" busy={attempt?.isPending}>
          Login
        </Button>
      </Form>
    </FormPage>
  );
}
