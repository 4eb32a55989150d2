import { useMutation } from '@tanstack/react-query';
import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { api, ApiError } from '../../api/client.ts';
import { switchWorkspace } from '../../api/workspace.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { useTeamChange } from './use-team-change.ts';

/** Shown to the teammate to whom the owner has offered the workspace. */
export function Offer({ workspace: { id, name } }: { workspace: WorkspaceItem }) {
  const params = { id };
  const decline = useTeamChange();
  const take = useMutation({
    mutationFn: (anyway: boolean) => api('POST /api/workspaces/:id/take-over', { params, body: { anyway } }),
    onSuccess: () => switchWorkspace(id, '/team'),
  });
  const limit = take.error instanceof ApiError ? take.error.limit : undefined;
  return (
    <Section
      title={`${name} is offered to you`}
      lead="As its owner you manage its team, and it runs on your plan. Its posts, files and accounts stay as they are."
    >
      {take.error && (
        <Alert tone={limit ? 'warn' : 'bad'} className="mb-3">
          {explain(take.error)}
        </Alert>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          busy={take.isPending || take.isSuccess}
          onClick={() => take.mutate(Boolean(limit))}
        >
          {limit ? 'Take it anyway' : 'Become the owner'}
        </Button>
        <Button
          busy={decline.isPending}
          onClick={() => decline.mutate(() => api('POST /api/workspaces/:id/decline', { params }))}
        >
          Decline
        </Button>
      </div>
    </Section>
  );
}
