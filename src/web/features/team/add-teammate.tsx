import { useState } from 'react';
import type { Teammate } from '../../../contract/teammates.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { api } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { ROLE_OPTIONS } from './manage-teammate.tsx';
import { useTeamChange } from './use-team-change.ts';
import { lowestRole, useOwnedWorkspaces, workspacesWithout } from './use-teammates.ts';
import { WorkspaceTicks } from './workspace-ticks.tsx';

interface Props {
  teammate: Teammate;
  /** Ticked at first. */
  workspaceId?: string | undefined;
  onClose: () => void;
}

export function AddTeammate({ teammate, workspaceId, onClose }: Props) {
  const owned = useOwnedWorkspaces();
  const [role, setRole] = useState(lowestRole(teammate));
  const [workspaceIds, setWorkspaceIds] = useState(workspaceId ? [workspaceId] : []);
  const change = useTeamChange(onClose);
  const add = () =>
    api('POST /api/teammates/:id/workspaces', { params: { id: teammate.id }, body: { workspaceIds, role } });

  return (
    <Dialog title={`Add ${teammate.name}`} onClose={onClose}>
      <Form onSubmit={() => change.mutate(add)}>
        <div className="grid gap-4">
          <WorkspaceTicks
            legend="To these workspaces"
            workspaces={workspacesWithout(teammate, owned)}
            ticked={workspaceIds}
            onTick={setWorkspaceIds}
          />
          <Choice
            label="Role"
            value={role}
            options={ROLE_OPTIONS}
            onChoose={setRole}
            hint={`${ROLE_WORDS[role].does} They are told, and need no invitation.`}
          />
          <ErrorAlert error={change.error} />
        </div>
        <SubmitActions onClose={onClose} busy={change.isPending}>
          Add
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
