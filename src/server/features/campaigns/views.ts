import { and, countDistinct, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { campaignSummary, type CampaignSummary, type CampaignView } from '../../../contract/campaigns.ts';
import { postsIn, type CampaignStatus } from '../../../domain/planning/campaigns.ts';
import { UNSENT_STATES } from '../../../domain/posts/delivery.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { campaignPauses, deliveries, posts } from '../posts/tables.ts';
import { runs, topics } from '../runs/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { saleDaysOf } from './sale-days.ts';
import { campaigns, type Campaign } from './tables.ts';

export async function getCampaign(db: Db, workspaceId: string, id: string): Promise<Campaign> {
  const [campaign] = await db
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.workspaceId, workspaceId), eq(campaigns.id, id)));
  if (!campaign) throw notFound('That campaign');
  return campaign;
}

export async function viewCampaign(
  services: Services,
  workspace: Workspace,
  id: string,
): Promise<CampaignView> {
  return onlyRow(await toViews(services, workspace, [await getCampaign(services.db, workspace.id, id)]));
}

export async function listCampaigns(services: Services, workspace: Workspace): Promise<CampaignSummary[]> {
  const all = await services.db
    .select()
    .from(campaigns)
    .where(eq(campaigns.workspaceId, workspace.id))
    .orderBy(desc(campaigns.createdAt));
  return (await toViews(services, workspace, all)).map((view) => campaignSummary.parse(view));
}

const tally = (which: SQL) => sql`count(distinct ${posts.id}) filter (where ${which})`.mapWith(Number);

async function toViews(
  { db, clock }: Services,
  workspace: Workspace,
  rows: Campaign[],
): Promise<CampaignView[]> {
  const ids = idsOf(rows);
  const today = dateIn(clock(), workspace.timeZone);
  const pauses = await db.select().from(campaignPauses).where(inArray(campaignPauses.campaignId, ids));
  const ownRuns = await db
    .select({ id: runs.id, campaignId: runs.campaignId, brief: runs.brief })
    .from(runs)
    .where(and(eq(runs.workspaceId, workspace.id), inArray(runs.campaignId, ids)));
  const ownTopics = await db
    .select({ runId: topics.runId, facts: topics.facts })
    .from(topics)
    .where(inArray(topics.runId, idsOf(ownRuns)));
  const tallies = await db
    .select({
      campaignId: posts.campaignId,
      saved: countDistinct(posts.id),
      published: tally(eq(deliveries.state, 'published')),
      failed: tally(inArray(deliveries.state, ['failed', 'unconfirmed'])),
      unsent: tally(
        inArray(
          deliveries.state,
          UNSENT_STATES.filter((state) => state !== 'cancelled'),
        ),
      ),
      coming: tally(eq(deliveries.state, 'scheduled')),
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(and(eq(posts.workspaceId, workspace.id), inArray(posts.campaignId, ids)))
    .groupBy(posts.campaignId);

  return rows.map((campaign) => {
    const { id, outline, plan } = campaign;
    const isOurs = ({ campaignId }: { campaignId: string | null }) => campaignId === id;
    const run = ownRuns.find(isOurs);
    const runId = run?.id ?? null;
    const { saved = 0, published = 0, failed = 0, coming = 0, unsent = 0 } = tallies.find(isOurs) ?? {};

    function status(): CampaignStatus {
      if (saved === 0 && !runId) return 'planning';
      if (pauses.some(isOurs)) return 'paused';
      if (today > outline.lastDay && coming === 0) return 'ended';
      if (published > 0) return 'running';
      return coming > 0 ? 'scheduled' : 'review';
    }
    return {
      ...outline,
      id,
      plan,
      runId,
      sale: saleDaysOf(
        campaign,
        run,
        ownTopics.filter((topic) => topic.runId === runId),
        today,
      ),
      language: outline.language ?? null,
      status: status(),
      posts: { planned: postsIn(plan), saved, published, failed },
      unsentPosts: unsent,
    };
  });
}
