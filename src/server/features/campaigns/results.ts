import { and, count, eq, sql, type Column } from 'drizzle-orm';
import type { CampaignFigures } from '../../../contract/campaigns.ts';
import type { Received } from '../../../contract/index.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { sumOfKnown } from '../../../domain/results/figures.ts';
import { PHASES } from '../../../domain/writing/idea.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { unmixed } from '../analytics/figure-sql.ts';
import { postFigures } from '../analytics/tables.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { sales } from '../sales/tables.ts';
import type { Campaign } from './tables.ts';

const total = (column: Column) => sql<number | null>`sum(${column})::float8`;

export async function resultsOf(
  db: Db,
  { id, workspaceId }: Campaign,
): Promise<Received<'GET /api/campaigns/:id/results', 'output'>> {
  const groups = await db
    .select({
      phase: posts.phase,
      network: deliveries.network,
      posts: count(),
      likes: total(postFigures.likes),
      comments: total(postFigures.comments),
      shares: total(postFigures.shares),
      views: total(postFigures.views),
      sandbox: sql<boolean>`bool_or(${deliveries.sandbox})`,
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .leftJoin(postFigures, eq(postFigures.deliveryId, deliveries.id))
    .where(
      and(
        eq(posts.workspaceId, workspaceId),
        eq(posts.campaignId, id),
        eq(deliveries.state, 'published'),
        unmixed(deliveries.sandbox, workspaceId),
      ),
    )
    .groupBy(posts.phase, deliveries.network);

  const { inSandbox, ...sold } = await db
    .select({
      sales: count(),
      amount: sql<number>`coalesce(${total(sales.amount)}, 0)`,
      inSandbox: sql<boolean | null>`bool_or(${sales.sandbox})`,
    })
    .from(posts)
    .innerJoin(sales, eq(sales.postId, posts.id))
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.campaignId, id)))
    .then(onlyRow);

  const byPhase = PHASES.map((phase) => ({ phase, ...addUp(groups.filter((one) => one.phase === phase)) }));
  const byNetwork = NETWORKS.map((network) => ({
    network,
    ...addUp(groups.filter((one) => one.network === network)),
  }));
  return {
    total: addUp(groups),
    sold,
    byPhase: byPhase.filter((row) => row.posts > 0),
    byNetwork: byNetwork.filter((row) => row.posts > 0),
    sandbox: inSandbox === true || groups.some((group) => group.sandbox),
  };
}

/** A figure that no network gave stays unknown, never 0. */
function addUp(groups: CampaignFigures[]): CampaignFigures {
  const sum = (name: keyof CampaignFigures) => sumOfKnown(groups.map((group) => group[name]));
  return {
    posts: sum('posts') ?? 0,
    likes: sum('likes'),
    comments: sum('comments'),
    shares: sum('shares'),
    views: sum('views'),
  };
}
