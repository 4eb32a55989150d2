import { HOUR } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { UserActor } from '../access/actor.ts';
import { done, type Handlers } from '../handlers.ts';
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
  const locked = <Result>({ workspace }: UserActor, id: string, work: Work<Result>) =>
    inTransaction(services, async (within) => {
      await lockWorkspace(within.db, workspace.id);
      return work(within, await getCampaign(within.db, workspace.id, id));
    });
  async function change(actor: UserActor, id: string, work: Work) {
    await locked(actor, id, work);
    return viewCampaign(services, actor.workspace, id);
  }

  return {
    'GET /api/campaigns': ({ actor }) => listCampaigns(services, actor.workspace),
    'POST /api/campaigns': async ({ actor: { workspace }, body }) =>
      viewCampaign(services, workspace, await createCampaign(services, workspace, body)),
    'GET /api/campaigns/:id': ({ actor, params }) => viewCampaign(services, actor.workspace, params.id),
    'PUT /api/campaigns/:id': ({ actor, params, body }) =>
      change(actor, params.id, (within, campaign) => changeOutline(within, actor.workspace, campaign, body)),
    'PUT /api/campaigns/:id/plan': ({ actor, params, body }) =>
      change(actor, params.id, (within, campaign) =>
        changePlan(within, actor.workspace, campaign, body.plan),
      ),
    async 'POST /api/campaigns/:id/write'({ actor, params }) {
      await countAttempt(services, WRITES, actor.userId);
      return change(actor, params.id, (within, campaign) => writeCampaign(within, actor.workspace, campaign));
    },
    async 'POST /api/campaigns/:id/shift'({ actor, params, body }) {
      const held = await locked(actor, params.id, async (within, campaign) => {
        await shiftCampaign(within, actor, campaign, body);
        return checkAgain(within, actor.workspace, ofCampaign(within.db, campaign));
      });
      return { ...(await viewCampaign(services, actor.workspace, params.id)), held: held.size };
    },
    'PUT /api/campaigns/:id/pause': ({ actor, params, body }) =>
      change(actor, params.id, (within, campaign) => pauseCampaign(within, campaign, body.paused)),
    async 'DELETE /api/campaigns/:id'({ actor, params }) {
      await locked(actor, params.id, deleteCampaign);
      return done('The campaign was deleted, and its unsent posts were cancelled.');
    },
    'GET /api/campaigns/:id/results': async ({ actor, params }) =>
      resultsOf(services.db, await getCampaign(services.db, actor.workspace.id, params.id)),
  } satisfies Partial<Handlers>;
}
