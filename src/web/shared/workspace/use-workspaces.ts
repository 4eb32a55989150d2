import { useMutation } from '@tanstack/react-query';
import { roleAllows, type MemberRole } from '../../../domain/team/roles.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { api, causeOf } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { keepRole, keptRole, switchWorkspace } from '../../api/workspace.ts';
import { toast } from '../../ui/toast.ts';

export function useWorkspaces() {
  const { data } = useApi('GET /api/workspaces', undefined, { staleTime: MINUTE });
  const all = data?.workspaces ?? [];
  return { all, current: all.find(({ id }) => id === data?.current), readOnly: data?.readOnly };
}

/** Someone who works alone is shown no team, approval or workspace controls. */
export function useWorksAlone(): boolean {
  return useApi('GET /api/workspaces', undefined, { staleTime: MINUTE }).data?.alone ?? true;
}

/** Assumes the owner until the role has loaded, so that no page waits for it. The server checks every call. */
function useOwnRole(): MemberRole {
  return useWorkspaces().current?.role ?? keptRole() ?? 'owner';
}

/** The role that decides which controls are shown. Someone whom the plan makes read-only counts as a viewer. */
export function useRole(): MemberRole {
  const role = useOwnRole();
  return useWorkspaces().readOnly ? 'viewer' : role;
}

export function useMay(least: MemberRole): boolean {
  const [own, working] = [useOwnRole(), useRole()];
  // A read-only owner still manages the team and the plan.
  return roleAllows(least === 'owner' ? own : working, least);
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
