import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';

/** Keeps a teammate from buying a plan in the belief that it is this workspace's. */
export function WhosePlan() {
  const { current } = useWorkspaces();
  if (!current || current.role === 'owner') return null;
  return (
    <Alert tone="info" title={`${current.name} runs on its owner's plan`} className="mb-6">
      A plan that you buy covers only the workspaces that you own. For more room in {current.name}, ask its
      owner to upgrade.
    </Alert>
  );
}
