import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { Campaign } from './tables.ts';
import { getCampaign } from './views.ts';

/** Runs a change of one of the actor's campaigns in a transaction, with the workspace locked. */
export function withCampaign<Result>(
  outer: Services,
  { workspace }: Actor,
  id: string,
  work: (services: Services, campaign: Campaign) => Promise<Result>,
): Promise<Result> {
  return withWorkspaceLock(outer, workspace.id, async (services) =>
    work(services, await getCampaign(services.db, workspace.id, id)),
  );
}
