import type { UserActor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';
import { findNeeds, type Need } from './find-needs.ts';
import { reachOf } from './reach.ts';

export async function countNeeds(services: Services, { userId, workspace }: UserActor) {
  const reach = await reachOf(services, userId, await workspacesOf(services.db, userId));
  const { needs, inboxes } = await findNeeds(services, reach);
  const sum = (some: Need[]) => some.reduce((total, { count }) => total + count, 0);
  const here = (...kinds: Need['kind'][]) =>
    sum(needs.filter(({ workspaceId, kind }) => workspaceId === workspace.id && kinds.includes(kind)));
  return {
    posts: here('unconfirmed', 'failed', 'reminded', 'held'),
    approvals: here('pending'),
    changes: here('changes'),
    accounts: here('reconnect'),
    inbox: inboxes.find(({ workspaceId }) => workspaceId === workspace.id)?.open ?? 0,
    elsewhere: sum(needs.filter(({ workspaceId }) => workspaceId !== workspace.id)),
  };
}
