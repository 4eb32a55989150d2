import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { FIRST_SCOPES } from '../../../domain/automation/keys.ts';
import { api, type Output } from '../../api/client.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField, Choice } from '../../ui/fields.tsx';
import { ScopeChoice, usableBy } from './scope-choice.tsx';

export function ConsentForm({ request, app }: { request: string; app: Output<'POST /api/oauth/preview'> }) {
  const { all, current } = useWorkspaces();
  const { earlier, asked } = app;
  const [chosenId, choose] = useState(earlier?.workspaceId);
  const [ticked, setScopes] = useState(earlier?.scopes ?? FIRST_SCOPES);
  const [replace, setReplace] = useState(true);
  const workspace = all.find(({ id }) => id === chosenId) ?? current;
  const scopes = usableBy(workspace?.role, ticked);
  const answering = useMutation({
    mutationFn: (workspaceId: string | null) =>
      workspaceId
        ? api('POST /api/oauth/allow', { body: { request, workspaceId, scopes, replace } })
        : api('POST /api/oauth/deny', { body: { request } }),
    onSuccess: ({ redirectTo }) => location.replace(redirectTo),
  });

  // An app's own scheme opens the app, and leaves this page where it is.
  if (answering.isSuccess)
    return <Alert tone="good">Going back to {app.name}. You can close this page.</Alert>;
  return (
    <div className="space-y-4">
      <Alert tone="info">
        Access goes to{' '}
        <b className="wrap-anywhere">
          {app.isLocal ? `a program on this device (${app.returnsTo})` : app.returnsTo}
        </b>
        . Continue only if you have just asked it to connect.
      </Alert>
      {all.length > 1 ? (
        <Choice
          label="Workspace"
          value={workspace?.id ?? ''}
          options={all.map(({ id, name }) => [id, name])}
          onChoose={choose}
        />
      ) : (
        <p className="text-sm wrap-anywhere">
          It will work in <b>{workspace?.name}</b>.
        </p>
      )}
      <ScopeChoice scopes={scopes} asked={asked} role={workspace?.role} onChange={setScopes} />
      {earlier && (
        <CheckField checked={replace} onChange={() => setReplace(!replace)}>
          End its earlier connection{' '}
          <span className="block text-muted">Untick this if that one is on another device.</span>
        </CheckField>
      )}
      <ErrorAlert error={answering.error} title="Nothing was connected." />
      <div className="grid grid-cols-2 gap-2">
        <Button disabled={answering.isPending} onClick={() => answering.mutate(null)}>
          Cancel
        </Button>
        <Button
          variant="primary"
          busy={answering.isPending}
          disabled={!workspace || scopes.length === 0}
          onClick={() => workspace && answering.mutate(workspace.id)}
        >
          Allow
        </Button>
      </div>
    </div>
  );
}
