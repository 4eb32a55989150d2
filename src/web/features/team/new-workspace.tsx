import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Teammate } from '../../../contract/teammates.ts';
import { BRAND_LENGTHS } from '../../../domain/brand/brand.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { api } from '../../api/client.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useOpenWorkspace } from '../../shared/workspace/use-workspaces.ts';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { CheckField, Form, TextField, toggled, type ReadField } from '../../ui/fields.tsx';
import { lowestRole, useOwnedWorkspaces, useTeammates } from './use-teammates.ts';

export function NewWorkspace({ onClose }: { onClose: () => void }) {
  const [teammates, owned] = [useTeammates(), useOwnedWorkspaces()];
  const [chosen, setChosen] = useState<string[]>();
  // Someone in one workspace or only some, or a viewer, may be a client, who must not see another client by default.
  const isStaff = (one: Teammate) =>
    owned.length > 1 && one.workspaces.length === owned.length && lowestRole(one) !== 'viewer';
  const ticked = chosen ?? teammates.filter(isStaff).map(({ id }) => id);

  const open = useOpenWorkspace();
  const add = useMutation({
    mutationFn: (field: ReadField) =>
      api('POST /api/workspaces', {
        body: {
          name: field('name'),
          team: teammates
            .filter(({ id }) => ticked.includes(id))
            .map((one) => ({ id: one.id, role: lowestRole(one) })),
          requireApproval: field('approval') !== '',
        },
      }),
    onSuccess: ({ id }) => open.mutate({ id, path: '/manageplatforms' }),
  });

  return (
    <Dialog title="New workspace" onClose={onClose}>
      <Form onSubmit={(field) => add.mutate(field)}>
        <div className="grid gap-4">
          <TextField
            label="Client or brand"
            name="name"
            maxLength={BRAND_LENGTHS.name}
            required
            hint="Its posts and posters carry this name."
          />
          {teammates.length > 0 && (
            <fieldset className="min-w-0 wrap-anywhere">
              <legend className="text-sm font-semibold">Who works on it with you</legend>
              {teammates.map((one) => (
                <CheckField
                  key={one.id}
                  checked={ticked.includes(one.id)}
                  onChange={() => setChosen(toggled(ticked, one.id))}
                >
                  {one.name} <span className="text-muted">as {ROLE_WORDS[lowestRole(one)].a}</span>
                </CheckField>
              ))}
            </fieldset>
          )}
          <div className="border-t border-line pt-2">
            <CheckField name="approval">Every post needs approval</CheckField>
            <p className="mt-1 text-sm text-muted">
              Next, you connect its accounts, or send the client a link to do that.
            </p>
          </div>
          <PlanErrorAlert error={add.error} />
        </div>
        <SubmitActions onClose={onClose} busy={add.isPending || add.isSuccess}>
          Create
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
