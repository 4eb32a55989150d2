import { useState } from 'react';
import type { Team } from '../../../contract/workspaces.ts';
import { ROLE_WORDS, TEAMMATE_ROLES, type TeammateRole } from '../../../domain/team/roles.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { sayLinksEnd, THEIR_REPORTS_END } from '../../shared/workspace/loss-warnings.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTeamChange } from './use-team-change.ts';

export const ROLE_OPTIONS = TEAMMATE_ROLES.map((role) => [role, ROLE_WORDS[role].name] as const);

interface Props {
  member: Team['members'][number];
  role: TeammateRole;
  onClose: () => void;
}

export function ManageTeammate({ member, role: saved, onClose }: Props) {
  const { id, name, held, offered, reviewers, connectLinks, endsReports, repeats } = member;
  const params = { id };
  const [role, setRole] = useState(saved);
  const { mutate, isPending } = useTeamChange(onClose);
  const losses = [
    reviewers.length > 0 && sayLinksEnd(reviewers),
    connectLinks > 0 &&
      `${countOf(connectLinks, 'link')} with which a client connects accounts will stop working.`,
    endsReports && THEIR_REPORTS_END,
    repeats > 0 && `Posts from ${countOf(repeats, 'repeat')} that they set up will wait for approval.`,
  ].filter(Boolean);

  return (
    <Dialog title={name} onClose={onClose}>
      <Choice
        label="Role"
        value={role}
        options={ROLE_OPTIONS}
        onChoose={setRole}
        hint={ROLE_WORDS[role].does}
      />
      {saved === 'editor' && losses.length > 0 && (
        <Alert tone="warn" title="If you remove them or lower their role" className="mt-4 wrap-anywhere">
          {losses.join(' ')}
        </Alert>
      )}
      <fieldset disabled={isPending} className="mt-4 grid gap-2 text-sm text-muted">
        {held && (
          <Button onClick={() => mutate(() => api('POST /api/team/members/:id/keep', { params }))}>
            Keep active, in place of another
          </Button>
        )}
        {offered ? (
          <Button onClick={() => mutate(() => api('DELETE /api/team/offer'))}>Take back the offer</Button>
        ) : (
          <Button onClick={() => mutate(() => api('POST /api/team/members/:id/offer', { params }))}>
            Hand this workspace over
          </Button>
        )}
        <p>Once they accept, they own it and it runs on their plan. You stay as an editor.</p>
        <ConfirmButton
          variant="danger"
          className="mt-2"
          question={`Remove ${name}?`}
          says={[
            'They are told, and cannot come back by themselves. Their posts stay.',
            ...(saved === 'editor' ? losses : []),
          ].join(' ')}
          verb="Remove"
          onConfirm={() => mutate(() => api('DELETE /api/team/members/:id', { params }))}
        >
          Remove from this workspace
        </ConfirmButton>
      </fieldset>
      <DialogActions onClose={onClose}>
        <Button
          variant="primary"
          busy={isPending}
          onClick={() => mutate(() => api('PUT /api/team/members/:id', { params, body: { role } }))}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
