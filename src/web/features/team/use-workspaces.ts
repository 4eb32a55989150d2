import { useMutation } from '@tanstack/react-query';
import { roleAllows, type MemberRole } from '../../../domain/roles.ts';
import { MINUTE } from '../../../domain/time.ts';
import { api, causeOf } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { keepRole, keptRole, switchWorkspace } from '../../api/workspace.ts';
import { toast } from '../../ui/toast.ts';

export function useWorkspaces() {
  const { data } = useApi('GET /api/workspaces', undefined, { staleTime: MINUTE });
  const all = data?.workspaces ?? [];
  return { all, current: all.find(({ id }) => id === data?.current), readOnly: data?.readOnly };
}

/** No page waits for the role. Most people own their workspace, and the server has the last word. */
export function useRole(): MemberRole {
  return useWorkspaces().current?.role ?? keptRole() ?? 'owner';
}

export function useMay(least: MemberRole): boolean {
  return roleAllows(useRole(), least);
}

export function useOpenWorkspace() {
  return useMutation({
    async mutationFn({ id, path }: { id: string; path?: string }) {
      keepRole(await api('POST /api/workspaces/:id/open', { params: { id } }));
      switchWorkspace(id, path);
    },
    onError: (error) => toast('bad', 'Failed to open the workspace.', causeOf(error)),
  });
}
