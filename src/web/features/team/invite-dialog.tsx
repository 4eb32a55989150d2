import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { INVITE_DAYS, ROLE_WORDS, type TeammateRole } from '../../../domain/team/roles.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog, DialogActions, SubmitActions } from '../../ui/dialog.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { ROLE_OPTIONS } from './manage-teammate.tsx';
import { useOwnedWorkspaces } from './use-teammates.ts';
import { WorkspaceTicks } from './workspace-ticks.tsx';

export function InviteDialog({ workspace, onClose }: { workspace: string; onClose: () => void }) {
  const [role, setRole] = useState<TeammateRole>('editor');
  const [email, setEmail] = useState('');
  const [alsoIn, setAlsoIn] = useState<string[]>([]);
  const { current } = useWorkspaces();
  const others = useOwnedWorkspaces().filter(({ id }) => id !== current?.id);
  const invite = useMutation({
    mutationFn: () => api('POST /api/team/invites', { body: { role, email, alsoIn } }),
    onSuccess: () => refresh('GET /api/team', 'GET /api/workspaces'),
  });

  if (invite.data) {
    const { url, mailed } = invite.data;
    return (
      <Dialog title="Invitation ready" onClose={onClose}>
        {email && (
          <Alert tone={mailed ? 'good' : 'warn'} className="mb-4">
            {mailed
              ? `It is on its way to ${email}.`
              : 'This site cannot send email, so send the link yourself.'}
          </Alert>
        )}
        <ShareLink
          label="Invitation link"
          url={url}
          message={`Join ${workspace}${alsoIn.length > 0 ? ` and ${alsoIn.length} more` : ''} on Chapisha:`}
          hint={`It lets one person in, within ${INVITE_DAYS} days, and is shown only now.`}
        />
        <DialogActions onClose={onClose} closeLabel="Done" />
      </Dialog>
    );
  }
  return (
    <Dialog title="Invite a teammate" onClose={onClose}>
      <Form onSubmit={() => invite.mutate()}>
        <div className="grid gap-4">
          <Choice
            label="Role"
            value={role}
            options={ROLE_OPTIONS}
            onChoose={setRole}
            hint={ROLE_WORDS[role].does}
          />
          <TextField
            label="Email"
            type="email"
            optional
            value={email}
            onChange={({ target }) => setEmail(target.value)}
            hint="Leave it empty to send the link yourself."
          />
          <WorkspaceTicks
            legend={`Besides ${workspace}, also invite them to`}
            workspaces={others}
            ticked={alsoIn}
            onTick={setAlsoIn}
          />
          <PlanErrorAlert error={invite.error} />
        </div>
        <SubmitActions onClose={onClose} busy={invite.isPending}>
          Invite
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
