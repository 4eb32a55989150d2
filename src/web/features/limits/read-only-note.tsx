import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Link } from '../../ui/link.tsx';

/** Says that the plan has made this workspace or seat read-only, before the user types what cannot be saved. */
export function ReadOnlyNote() {
  const { current, readOnly } = useWorkspaces();
  if (!readOnly) return null;
  return (
    <Alert tone="warn" className="mb-6 print:hidden">
      {readOnly}
      {current?.role === 'owner' && (
        <>
          {' '}
          <Link to="/workspaces" className="font-bold underline underline-offset-2">
            Choose what stays active
          </Link>{' '}
          or{' '}
          <Link to="/pricing" className="font-bold underline underline-offset-2">
            upgrade
          </Link>
          .
        </>
      )}
    </Alert>
  );
}
