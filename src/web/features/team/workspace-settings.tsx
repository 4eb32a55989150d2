import { useState } from 'react';
import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { api } from '../../api/client.ts';
import { leaveTabWorkspace } from '../../api/workspace.ts';
import { LossWarnings } from '../../shared/workspace/loss-warnings.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { useTeamChange } from './use-team-change.ts';

export function RenameWorkspace({ saved }: { saved: string }) {
  const [name, setName] = useState(saved);
  const change = useTeamChange();
  return (
    <Section title="Name" lead="Your teammates and clients see it.">
      <Form onSubmit={() => change.mutate(() => api('PUT /api/workspace', { body: { name } }))}>
        <TextField
          label="Workspace name"
          value={name}
          maxLength={100}
          required
          onChange={({ target }) => setName(target.value)}
        />
        {name !== saved && (
          <Button type="submit" variant="primary" busy={change.isPending} className="mt-4">
            Save name
          </Button>
        )}
      </Form>
    </Section>
  );
}

/** Its owner deletes a workspace; anyone else leaves it. */
export function EndWorkspace({ workspace: { id, name, role } }: { workspace: WorkspaceItem }) {
  const [asking, setAsking] = useState(false);
  const [typed, setTyped] = useState('');
  const change = useTeamChange(leaveTabWorkspace);
  const params = { id };
  const { verb, lead, end } =
    role === 'owner'
      ? {
          verb: 'Delete',
          lead: 'Its posts, files and results are deleted for good, and its accounts are disconnected.',
          end: () => api('POST /api/workspaces/:id/delete', { params, body: { name: typed } }),
        }
      : {
          verb: 'Leave',
          lead: 'Your posts stay. Only its owner can bring you back.',
          end: () => api('POST /api/workspaces/:id/leave', { params }),
        };
  const close = () => setAsking(false);

  return (
    <Section title={`${verb} this workspace`} lead={lead}>
      <Button variant="danger" onClick={() => setAsking(true)}>
        {verb} workspace
      </Button>
      {asking && (
        <Dialog title={`${verb} ${name}?`} onClose={close}>
          <p className="text-sm text-muted">{lead}</p>
          <LossWarnings only={id} />
          {role === 'owner' && (
            <TextField
              label="Type its name to confirm"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              className="mt-4"
            />
          )}
          <DialogActions onClose={close}>
            <Button
              variant="danger"
              busy={change.isPending}
              disabled={role === 'owner' && typed.trim().toLowerCase() !== name.toLowerCase()}
              onClick={() => change.mutate(end)}
            >
              {verb}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Section>
  );
}
