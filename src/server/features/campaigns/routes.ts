import { HOUR } from '../../../domain/time/durations.ts';
import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { ofCampaign, pauseCampaign } from '../posts/campaign-posts.ts';
import { checkAgain } from '../posts/facts/check-again.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { deleteCampaign, shiftCampaign } from './control.ts';
import { changeOutline, changePlan, createCampaign } from './plan-campaign.ts';
import { resultsOf } from './results.ts';
import type { Campaign } from './tables.ts';
import { getCampaign, listCampaigns, viewCampaign } from './views.ts';
import { writeCampaign } from './write-campaign.ts';

const WRITES: RateLimit = { name: 'campaign-runs', what: 'runs', max: 60, windowMs: HOUR };

type Work<Result = void> = (services: Services, campaign: Campaign) => Promise<Result>;

export function campaignHandlers(services: Services) {
  const locked = <Result>({ workspace }: Caller, id: string, work: Work<Result>) =>
    inTransaction(services, async (within) => {
      await lockWorkspace(within.db, workspace.id);
      return work(within, await getCampaign(within.db, workspace.id, id));
    });
  async function change(caller: Caller, id: string, work: Work) {
    await locked(caller, id, work);
    return viewCampaign(services, caller.workspace, id);
  }

  return {
    'GET /api/campaigns': ({ caller }) => listCampaigns(services, caller.workspace),
    'POST /api/campaigns': async ({ caller: { workspace }, body }) =>
      viewCampaign(services, workspace, await createCampaign(services, workspace, body)),
    'GET /api/campaigns/:id': ({ caller, params }) => viewCampaign(services, caller.workspace, params.id),
    'PUT /api/campaigns/:id': ({ caller, params, body }) =>
      change(caller, params.id, (within, campaign) =>
        changeOutline(within, caller.workspace, campaign, body),
      ),
    'PUT /api/campaigns/:id/plan': ({ caller, params, body }) =>
      change(caller, params.id, (within, campaign) =>
        changePlan(within, caller.workspace, campaign, body.plan),
      ),
    async 'POST /api/campaigns/:id/write'({ caller, params }) {
      await countAttempt(services, WRITES, caller.userId);
      return change(caller, params.id, (within, campaign) =>
        writeCampaign(within, caller.workspace, campaign),
      );
    },
    async 'POST /api/campaigns/:id/shift'({ caller, params, body }) {
      const held = await locked(caller, params.id, async (within, campaign) => {
        await shiftCampaign(within, caller, campaign, body);
        return checkAgain(within, caller.workspace, ofCampaign(within.db, campaign));
      });
      return { ...(await viewCampaign(services, caller.workspace, params.id)), held: held.size };
    },
    'PUT /api/campaigns/:id/pause': ({ caller, params, body }) =>
      change(caller, params.id, (within, campaign) => pauseCampaign(within, campaign, body.paused)),
    async 'DELETE /api/campaigns/:id'({ caller, params }) {
      await locked(caller, params.id, deleteCampaign);
      return done('The campaign was deleted, and its unsent posts were cancelled.');
    },
    'GET /api/campaigns/:id/results': async ({ caller, params }) =>
      resultsOf(services.db, await getCampaign(services.db, caller.workspace.id, params.id)),
  } satisfies Partial<Handlers>;
}
