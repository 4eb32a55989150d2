import type { Actor } from '../access/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import type { Campaign } from './tables.ts';
import { getCampaign } from './views.ts';

/** Runs a change of one of the actor's campaigns in a transaction, with the workspace locked. */
export function withCampaign<Result>(
  outer: Services,
  { workspace }: Actor,
  id: string,
  work: (services: Services, campaign: Campaign) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (services) => {
    await lockWorkspace(services.db, workspace.id);
    return work(services, await getCampaign(services.db, workspace.id, id));
  });
}
