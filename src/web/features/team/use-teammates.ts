import type { Teammate } from '../../../contract/teammates.ts';
import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { TEAMMATE_ROLES, type TeammateRole } from '../../../domain/team/roles.ts';
import { useApi } from '../../api/queries.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';

export const useOwnedWorkspaces = () => useWorkspaces().all.filter(({ role }) => role === 'owner');

/** Everyone else in the workspaces that the user owns. */
export const useTeammates = () => useApi('GET /api/teammates').data ?? [];

export const workspacesWithout = ({ workspaces }: Teammate, owned: WorkspaceItem[]) =>
  owned.filter(({ id }) => !workspaces.some((joined) => joined.id === id));

/** The role that is suggested for another workspace, so that nobody gains a right by default. */
export const lowestRole = ({ workspaces }: Teammate): TeammateRole =>
  TEAMMATE_ROLES.findLast((role) => workspaces.some((joined) => joined.role === role)) ?? 'viewer';
