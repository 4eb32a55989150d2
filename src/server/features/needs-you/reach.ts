import { roleAllows } from '../../../domain/team/roles.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { readOnlyAmong } from '../billing/seats.ts';
import type { Services } from '../services.ts';
import type { MemberWorkspace } from '../workspaces/workspaces.ts';

/** Where a user can act, as lists of workspace ids. */
export interface Reach {
  userId: string;
  /** As an editor or the owner. */
  edits: string[];
  /** As a contributor, and so on their own posts alone. */
  contributes: string[];
  /** Their own workspaces that their plan has no room for. */
  overPlan: string[];
}

export async function reachOf(services: Services, userId: string, all: MemberWorkspace[]): Promise<Reach> {
  const readOnly = await readOnlyAmong(services, userId, all);
  const active = all.filter(({ id }) => !readOnly.includes(id));
  return {
    userId,
    edits: idsOf(active.filter(({ role }) => roleAllows(role, 'editor'))),
    contributes: idsOf(active.filter(({ role }) => role === 'contributor')),
    overPlan: idsOf(all.filter(({ id, role }) => role === 'owner' && readOnly.includes(id))),
  };
}
