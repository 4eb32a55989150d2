import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, JOB_TITLES } from '../../../domain/team/account.ts';
import { api, ApiError, causeOf, type Output } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { toast } from '../../ui/toast.ts';
import { EmailField } from './email-field.tsx';

const focusOnShowing = (input: HTMLInputElement | null) => input?.focus();

interface Props {
  profile: Output<'GET /api/auth/profile'>;
  onChangeEmail: () => void;
}

export function ProfileForm({ profile, onChangeEmail }: Props) {
  const [fullName, setFullName] = useState(profile.fullName);
  const [company, setCompany] = useState(profile.company);
  const [role, setRole] = useState(profile.role);
  const [newPassword, setNewPassword] = useState('');
  // Null until the server asks for it, which it does not just after a login.
  const [currentPassword, setCurrentPassword] = useState<string | null>(null);
  const update = useMutation({
    async mutationFn() {
      await api('PUT /api/auth/profile', { body: { fullName, company, role } });
      if (newPassword)
        await api('PUT /api/auth/change-password', {
          body: { newPassword, currentPassword: currentPassword ?? undefined },
        });
    },
    onSuccess() {
      setNewPassword('');
      setCurrentPassword(null);
      toast('good', 'Profile updated successfully.');
    },
    onError(error) {
      if (error instanceof ApiError && error.code === 'password_required') setCurrentPassword('');
      else toast('bad', 'Failed to update profile.', causeOf(error));
    },
    onSettled: () => refresh('GET /api/auth/profile', 'GET /api/account/sessions'),
  });

  return (
    <Form className="card grid gap-4 p-5 sm:grid-cols-2 sm:p-7" onSubmit={() => update.mutate()}>
      <TextField
        label="Full Name"
        name="fullName"
        value={fullName}
        onChange={({ target }) => setFullName(target.value)}
        autoComplete="name"
        required
        className="sm:col-span-2"
      />
      <EmailField profile={profile} onChange={onChangeEmail} />
      <TextField
        label="Company"
        name="company"
        value={company}
        onChange={({ target }) => setCompany(target.value)}
        autoComplete="organization"
        optional
      />
      <Choice
        label="Role"
        value={role}
        options={JOB_TITLES.map((name) => [name, name] as const)}
        onChoose={setRole}
      />
      <PasswordField
        label="New Password"
        name="newPassword"
        value={newPassword}
        onChange={({ target }) => setNewPassword(target.value)}
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_LENGTH}
        hint={`At least ${MIN_PASSWORD_LENGTH} characters. Changing it signs out your other devices.`}
        autoComplete="new-password"
        optional
        className="sm:col-span-2"
      />
      {newPassword && currentPassword !== null && (
        <PasswordField
          label="Current Password"
          name="currentPassword"
          value={currentPassword}
          onChange={({ target }) => setCurrentPassword(target.value)}
          hint={
            <span role="alert">
              Your password is not changed yet. Enter the current one, then update again.
            </span>
          }
          autoComplete="current-password"
          ref={focusOnShowing}
          required
          className="sm:col-span-2"
        />
      )}
      <Button type="submit" variant="primary" size="large" busy={update.isPending} className="sm:col-span-2">
        Update Profile
      </Button>
    </Form>
  );
}
