import type { PostView } from '../../../contract/posts.ts';
import { mayChange } from '../../../domain/approval.ts';
import { useApi } from '../../api/queries.ts';
import { useRole } from '../team/use-workspaces.ts';

export function useMayChange({ authorId }: PostView): boolean {
  const userId = useApi('GET /api/auth/profile', undefined, { staleTime: Infinity }).data?.id ?? null;
  return mayChange({ userId, role: useRole() }, authorId);
}
