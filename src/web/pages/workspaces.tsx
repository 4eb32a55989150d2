import { Plus } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { useApi } from '../api/queries.ts';
import { NewWorkspace } from '../features/team/new-workspace.tsx';
import { WorkspaceCard } from '../features/team/workspace-card.tsx';
import { useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Workspaces() {
  const overview = useApi('GET /api/workspaces/overview');
  const { current } = useWorkspaces();
  const [search, setSearch] = useSearchParams();
  const setAdding = (isOpen: boolean) => setSearch(isOpen ? { open: 'add' } : {}, { replace: true });
  return (
    <>
      <PageHeader
        title="Workspaces"
        lead="One for each client or brand: what failed, what waits and what is running dry."
      >
        <Button variant="primary" onClick={() => setAdding(true)}>
          <Plus />
          New workspace
        </Button>
      </PageHeader>
      <Loaded query={overview} what="workspaces">
        {(all) => (
          <div className="grid items-start gap-4 md:grid-cols-2">
            {all.map((workspace) => (
              <WorkspaceCard
                key={workspace.id}
                workspace={workspace}
                isCurrent={workspace.id === current?.id}
              />
            ))}
          </div>
        )}
      </Loaded>
      {search.get('open') === 'add' && <NewWorkspace onClose={() => setAdding(false)} />}
    </>
  );
}
