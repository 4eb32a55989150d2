import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import {
  INVITED_ONLY,
  JOB_TITLES,
  MAIL_TOPIC_WORDING,
  MIN_PASSWORD_LENGTH,
} from '../../domain/team/account.ts';
import { suggestUsername } from '../../domain/team/suggest-username.ts';
import { useToken } from '../api/token.ts';
import { createAccount } from '../features/account/create-account.ts';
import { signIn } from '../shared/session/sign-in.ts';
import { useSite } from '../shared/site/use-site.ts';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { CheckField, Form, SelectField, TextField, type ReadField } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { FormPage } from '../ui/page.tsx';
import { PasswordField } from '../ui/password-field.tsx';
import { useStoredState } from '../ui/stored-state.ts';
import { toast } from '../ui/toast.ts';

// The username is null until it is typed in.
const EMPTY = { fullName: '', username: null as string | null, email: '', company: '', role: '' };
/** Only these pages are returned to after registering. Others belong to an existing account. */
const FOR_NEWCOMERS = /^\/(join\/|pricing|subscribe\?(?!.*payment=))/;

export default function Register() {
  const navigate = useNavigate();
  const from = (useLocation().state as { from?: string } | null)?.from;
  const invitedOnly = useSite()?.invitedOnly;
  // Elsewhere the invitation's own page comes next, and asks first.
  const invitation = invitedOnly ? from?.match(/^\/join\/([^/?]+)/)?.[1] : undefined;
  const next = from && FOR_NEWCOMERS.test(from) ? from : '/manageplatforms';
  const isLoggedIn = useToken() !== null;
  const [details, setDetails] = useStoredState('register', EMPTY, sessionStorage);
  const isSuggested = details.username === null;
  const shown = {
    ...details,
    username: details.username ?? suggestUsername(details.fullName, details.email),
  };
  const [mismatch, setMismatch] = useState(false);
  const [marketing, setMarketing] = useState(false);
  const register = useMutation({
    async mutationFn(password: string) {
      const body = {
        ...shown,
        password,
        marketing,
        invitation,
        role: JOB_TITLES.find((role) => role === details.role),
      };
      const { token, username } = await createAccount(body, isSuggested);
      await signIn(token);
      if (username !== body.username)
        toast(
          'info',
          `Your username is ${username}.`,
          `${body.username} was taken. You can also log in with your email.`,
        );
    },
    onSuccess: () => navigate(invitation ? '/dashboard' : next, { replace: true }),
  });

  const bind = (name: keyof typeof EMPTY) => ({
    name,
    value: shown[name],
    onChange: ({ target }: { target: { value: string } }) => setDetails({ ...details, [name]: target.value }),
  });

  function submit(field: ReadField) {
    const differ = field('password') !== field('confirmPassword');
    setMismatch(differ);
    if (!differ) register.mutate(field('password'));
  }

  return (
    <FormPage
      title="Create an Account"
      lead="Free to start, and no card needed."
      wide
      footer={
        <>
          Already have an account?{' '}
          <Link to="/login" state={{ from }} className="link">
            Login
          </Link>
        </>
      }
    >
      {invitedOnly && !invitation && (
        <Alert tone="warn" className="mb-4">
          {INVITED_ONLY}
        </Alert>
      )}
      {isLoggedIn && register.isIdle && (
        <Alert tone="info" className="mb-4">
          You are already logged in.{' '}
          <Link to="/dashboard" className="font-bold underline underline-offset-4">
            Go to your dashboard
          </Link>
          , or register a second account here.
        </Alert>
      )}
      <Form className="grid gap-4 sm:grid-cols-2" onSubmit={submit}>
        <TextField label="Full Name" {...bind('fullName')} autoComplete="name" required />
        <TextField
          label="Username"
          {...bind('username')}
          onFocus={({ target }) => isSuggested && target.select()}
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        <TextField
          label="Email"
          {...bind('email')}
          type="email"
          autoComplete="email"
          required
          className="sm:col-span-2"
        />
        <PasswordField
          label="Password"
          name="password"
          autoComplete="new-password"
          hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
          required
        />
        <PasswordField
          label="Confirm Password"
          name="confirmPassword"
          autoComplete="new-password"
          aria-invalid={mismatch}
          required
        />
        <TextField
          label="Company"
          {...bind('company')}
          autoComplete="organization"
          hint="Your posts use it as your business name. You can change that later."
          optional
        />
        <SelectField label="Role" {...bind('role')} optional>
          <option value="">Select Role</option>
          {JOB_TITLES.map((role) => (
            <option key={role}>{role}</option>
          ))}
        </SelectField>
        <div className="grid gap-4 sm:col-span-2">
          <CheckField checked={marketing} onChange={({ target }) => setMarketing(target.checked)}>
            {MAIL_TOPIC_WORDING.marketing}
          </CheckField>
          {mismatch && <Alert tone="bad" title="Passwords do not match" />}
          {!mismatch && <ErrorAlert error={register.error} title="Registration failed. Please try again." />}
          <Button type="submit" variant="primary" size="large" busy={register.isPending}>
            Register
          </Button>
          <p className="text-center text-sm text-muted">
            By registering you accept the{' '}
            <a href="/terms" className="link">
              Terms of Service
            </a>{' '}
            and{' '}
            <a href="/privacy" className="link">
              Privacy Policy
            </a>
            , and confirm that you are 18 or older, or at least 13 with the consent of a parent or guardian.
          </p>
        </div>
      </Form>
    </FormPage>
  );
}
