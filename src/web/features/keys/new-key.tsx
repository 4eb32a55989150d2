import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { FIRST_SCOPES, MAX_KEY_NAME_LENGTH } from '../../../domain/automation/keys.ts';
import { api, isNoAnswer, type Input } from '../../api/client.ts';
import { isChanging, refresh } from '../../api/queries.ts';
import { useRole } from '../../shared/workspace/use-workspaces.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { SecretDialog } from '../../ui/copy-field.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, SelectField, TextField } from '../../ui/fields.tsx';
import { ScopeChoice, usableBy } from './scope-choice.tsx';

export function NewKey({ onClose }: { onClose: () => void }) {
  const role = useRole();
  const [ticked, setScopes] = useState(FIRST_SCOPES);
  const scopes = usableBy(role, ticked);
  const making = useMutation({
    mutationFn: (body: Input<'POST /api/keys'>['body']) => api('POST /api/keys', { body }),
    onSettled: () => void refresh('GET /api/keys'),
    // The answer holds the key, which must not stay in memory after the dialog.
    gcTime: 0,
  });
  if (making.data)
    return (
      <SecretDialog
        label="Key"
        secret={making.data.key}
        advice="Keep it as you would a password. A program sends it as a bearer token."
        onClose={onClose}
      />
    );
  return (
    <Dialog title="Make a key" onClose={onClose}>
      <Form
        className="space-y-4"
        onSubmit={(field) =>
          !isChanging() && making.mutate({ name: field('name'), scopes, days: Number(field('days')) || null })
        }
      >
        <TextField
          label="Name"
          name="name"
          required
          maxLength={MAX_KEY_NAME_LENGTH}
          autoComplete="off"
          placeholder="Such as n8n"
          hint="A post's history shows this name."
        />
        <ScopeChoice scopes={scopes} role={role} onChange={setScopes} />
        <SelectField label="Expires" name="days" defaultValue="">
          <option value="">Never</option>
          <option value="7">In 7 days</option>
          <option value="30">In 30 days</option>
          <option value="90">In 90 days</option>
          <option value="365">In a year</option>
        </SelectField>
        <ErrorAlert
          error={making.error}
          title={
            isNoAnswer(making.error)
              ? 'No answer came. If the key shows in the list, revoke it and make another.'
              : 'No key was made.'
          }
        />
        <SubmitActions onClose={onClose} busy={making.isPending} disabled={scopes.length === 0}>
          Make key
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
