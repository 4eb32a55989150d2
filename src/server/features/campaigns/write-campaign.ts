import { generationRequest } from '../../../contract/generation.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { occasionOf } from '../../../domain/planning/campaign-plan.ts';
import { GOAL_SHAPES } from '../../../domain/planning/campaigns.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { dateIn, toWallClock } from '../../../domain/time/wall-clock.ts';
import { badInput } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { readPostTime } from '../posts/post-time.ts';
import { targetsOf } from '../runs/lay-out.ts';
import { mayKeepProducts, readRunRequest } from '../runs/read-request.ts';
import { startRun } from '../runs/start-run.ts';
import type { Services } from '../services.ts';
import { requireUnwritten } from './plan-campaign.ts';
import { readSaleDays } from './sale-days.ts';
import { withCampaign } from './with-campaign.ts';

const WRITES: RateLimit = { name: 'campaign-runs', what: 'runs', max: 60, windowMs: HOUR };

export async function writeCampaign(outer: Services, actor: Actor, id: string): Promise<void> {
  await limitRate(outer, actor, WRITES);
  const { workspace } = actor;
  return withCampaign(outer, actor, id, async (services, campaign) => {
    const { db, clock } = services;
    const { id: campaignId, outline, plan } = campaign;
    await requireUnwritten(services, workspace, campaign);
    const past = plan.find(({ localTime }) => localTime < toWallClock(clock(), workspace.timeZone));
    if (past) {
      const when = past.localTime.replace('T', ' at ');
      throw badInput('past_time', `The post of ${when} is in the past. Change it, or move the campaign.`);
    }

    const targets = await targetsOf(db, workspace.id, NETWORKS, outline.channelIds);
    // The plan may have been moved, or edited, onto days on which the sale is already running.
    const { from } = readSaleDays(outline, dateIn(clock(), workspace.timeZone));
    const steps = plan.map((step) => ({
      time: readPostTime(step.localTime, workspace.timeZone, clock()),
      targets: targets.filter(({ network }) => step.platforms.includes(network)),
      phase: step.phase === 'tease' && from && step.localTime >= from ? ('launch' as const) : step.phase,
      occasion: occasionOf(step),
    }));
    const request = generationRequest.parse({ ...outline, postType: GOAL_SHAPES[outline.goal].postType });
    await startRun(services, workspace, {
      ...(await readRunRequest(services, workspace, request)),
      campaignId,
      keepsProducts: mayKeepProducts(actor),
      steps,
    });
  });
}
