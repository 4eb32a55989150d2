import { mayChange } from '../../../domain/approval.ts';
import { useProfile } from '../account/session.ts';
import { useRole } from '../team/use-workspaces.ts';

/** Of a post or a run. */
export function useMayChange({ authorId }: { authorId: string | null }): boolean {
  const userId = useProfile().data?.id ?? null;
  return mayChange({ userId, role: useRole() }, authorId);
}
