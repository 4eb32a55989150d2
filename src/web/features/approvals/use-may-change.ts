import { mayChange } from '../../../domain/approval.ts';
import { useApi } from '../../api/queries.ts';
import { useRole } from '../team/use-workspaces.ts';

/** Of a post or a run. */
export function useMayChange({ authorId }: { authorId: string | null }): boolean {
  const userId = useApi('GET /api/auth/profile', undefined, { staleTime: Infinity }).data?.id ?? null;
  return mayChange({ userId, role: useRole() }, authorId);
}
