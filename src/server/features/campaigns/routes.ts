import type { Actor } from '../access/actor.ts';
import { done, type Handlers } from '../handlers.ts';
import { type Services } from '../services.ts';
import { deleteCampaign, setCampaignPaused, shiftCampaign } from './control.ts';
import { changeOutline, changePlan, createCampaign } from './plan-campaign.ts';
import { resultsOf } from './results.ts';
import { getCampaign, listCampaigns, viewCampaign } from './views.ts';
import { writeCampaign } from './write-campaign.ts';

export function campaignHandlers(services: Services) {
  const view = ({ workspace }: Actor, id: string) => viewCampaign(services, workspace, id);

  return {
    'GET /api/campaigns': ({ actor }) => listCampaigns(services, actor.workspace),
    'POST /api/campaigns': async ({ actor, body }) =>
      view(actor, await createCampaign(services, actor.workspace, body)),
    'GET /api/campaigns/:id': ({ actor, params }) => view(actor, params.id),

    async 'PUT /api/campaigns/:id'({ actor, params, body }) {
      await changeOutline(services, actor, params.id, body);
      return view(actor, params.id);
    },

    async 'PUT /api/campaigns/:id/plan'({ actor, params, body }) {
      await changePlan(services, actor, params.id, body.plan);
      return view(actor, params.id);
    },

    async 'POST /api/campaigns/:id/write'({ actor, params }) {
      await writeCampaign(services, actor, params.id);
      return view(actor, params.id);
    },

    async 'POST /api/campaigns/:id/shift'({ actor, params, body }) {
      const held = await shiftCampaign(services, actor, params.id, body);
      return { ...(await view(actor, params.id)), held };
    },

    async 'PUT /api/campaigns/:id/pause'({ actor, params, body }) {
      await setCampaignPaused(services, actor, params.id, body.paused);
      return view(actor, params.id);
    },

    async 'DELETE /api/campaigns/:id'({ actor, params }) {
      await deleteCampaign(services, actor, params.id);
      return done('The campaign was deleted, and its unsent posts were cancelled.');
    },

    'GET /api/campaigns/:id/results': async ({ actor, params }) =>
      resultsOf(services.db, await getCampaign(services.db, actor.workspace.id, params.id)),
  } satisfies Partial<Handlers>;
}
