import { eq } from 'drizzle-orm';
import { occasionOf } from '../../../domain/campaign-plan.ts';
import { GOAL_SHAPES } from '../../../domain/campaigns.ts';
import { toWallClock } from '../../../domain/wall-clock.ts';
import { badInput } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { channels } from '../channels/tables.ts';
import { readPostTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import { brandOf } from '../brand/brand.ts';
import { startRun } from '../runs/start-run.ts';
import { readBrief } from '../writer/read-brief.ts';
import { requireUnwritten } from './plan-campaign.ts';
import type { Campaign } from './tables.ts';

export async function writeCampaign(
  services: Services,
  workspace: Workspace,
  campaign: Campaign,
): Promise<void> {
  const { db, clock } = services;
  const { id: campaignId, outline, plan } = campaign;
  await requireUnwritten(services, workspace, campaign);
  const past = plan.find(({ localTime }) => localTime < toWallClock(clock(), workspace.timeZone));
  if (past) {
    const when = past.localTime.replace('T', ' at ');
    throw badInput('past_time', `The post of ${when} is in the past. Change it, or move the campaign.`);
  }

  const accounts = (await db.select().from(channels).where(eq(channels.workspaceId, workspace.id))).filter(
    ({ id, status }) => outline.channelIds.includes(id) && status !== 'disconnected',
  );
  const slots = plan.flatMap((step) => {
    const time = readPostTime(step.localTime, workspace.timeZone, clock());
    const occasion = occasionOf(step);
    return step.platforms.map((network) => ({
      time,
      network,
      occasion,
      phase: step.phase,
      channelIds: accounts.filter((account) => account.network === network).map(({ id }) => id),
    }));
  });
  const request = { ...outline, postType: GOAL_SHAPES[outline.goal].postType };
  await startRun(services, workspace, {
    campaignId,
    slots,
    commission: readBrief(request, await brandOf(db, workspace.id)),
    pictures: { mediaOption: 'auto', selectedMedia: [], aiPictures: false },
  });
}
